// Loaded into a process that is being measured. It answers each message from its parent with a reading.
export interface Reading {
  readonly cpuMs: number;
  readonly rssMiB: number;
  readonly heapMiB: number;
}

process.on('message', (request) => {
  if (request === 'collect') globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const reading: Reading = {
    cpuMs: (user + system) / 1000,
    rssMiB: rss / 2 ** 20,
    heapMiB: heapUsed / 2 ** 20,
  };
  process.send?.(reading);
});
