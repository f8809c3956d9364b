import { type DestinationStream, type Logger, pino } from 'pino';
import { hasCode, StoppedError } from './errors.ts';
import { withSourceLines } from './source-lines.ts';

export type { Logger };

/** Only these fields are kept, because a REST error's others hold tokens and what players typed. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  // The message names the missing file, and stacks would bury the one line that tells of a deleted data folder.
  const stack = hasCode(error, 'ENOENT') ? undefined : withSourceLines(error.stack ?? '');
  return { type: error.constructor.name, message: error.message, code, status, stack };
}

export function createLogger(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: {
        logMethod(line, write) {
          if (!(Object(line[0]).err instanceof StoppedError)) write.apply(this, line);
        },
      },
    },
    destination,
  );
}
