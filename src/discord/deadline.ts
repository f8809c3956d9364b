/**
 * Runs `work` with a signal that aborts it after `ms`. `AbortSignal.timeout` cannot be called off, so it would keep every
 * finished request in memory until then, and build an error for each.
 */
export async function withDeadline<Result>(
  ms: number,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ms);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
  }
}
