// Loaded into a process that is being measured. It answers each message from its parent with a reading.
import { readFileSync } from 'node:fs';

export interface Reading {
  readonly cpuMs: number;
  readonly rssMiB: number;
  readonly peakRssMiB: number;
  /** What a host's cap on memory cannot take back. The rest of the RSS is files, which the system can read again. */
  readonly anonymousMiB: number;
}

/** The time of the processes that this one has run and waited for, such as the bundler. Only Linux tells it. */
function childrenCpuMs(): number {
  if (process.platform !== 'linux') return 0;
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  return (Number(fields[13]) + Number(fields[14])) * 10;
}

/** One of Linux's own figures on this process's memory. */
function kernelKiB(name: string): number | undefined {
  if (process.platform !== 'linux') return undefined;
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const rss = process.memoryUsage.rss();
  const reading: Reading = {
    cpuMs: (user + system) / 1000 + childrenCpuMs(),
    rssMiB: rss / 2 ** 20,
    // On Linux a child inherits its parent's `maxRSS`.
    peakRssMiB: (kernelKiB('VmHWM') ?? process.resourceUsage().maxRSS) / 1024,
    anonymousMiB: (kernelKiB('RssAnon') ?? rss / 1024) / 1024,
  };
  process.send?.(reading);
});
