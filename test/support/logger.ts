import { createLogger } from '../../src/logger.ts';

/** A real logger, and the lines that it writes. */
export function recordingLogger() {
  const lines: string[] = [];
  return { lines, logger: createLogger('info', { write: (line) => lines.push(line) }) };
}
