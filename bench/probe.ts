// Loaded into a process that is being measured. It answers each message from its parent with a reading.
import { readFileSync } from 'node:fs';

export interface Reading {
  readonly cpuMs: number;
  readonly rssMiB: number;
  readonly peakRssMiB: number;
  readonly heapMiB: number;
}

/** The time of the processes that this one has run and waited for, such as the bundler. Only Linux tells it. */
function childrenCpuMs(): number {
  if (process.platform !== 'linux') return 0;
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/** On Linux a child inherits its parent's `maxRSS`, so there the kernel's own mark is read. */
function peakRssKiB(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/^VmHWM:\s*(\d+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('message', (request) => {
  if (request === 'collect') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const reading: Reading = {
    cpuMs: (user + system) / 1000 + childrenCpuMs(),
    rssMiB: rss / 2 ** 20,
    peakRssMiB: peakRssKiB() / 1024,
    heapMiB: heapUsed / 2 ** 20,
  };
  process.send?.(reading);
});
