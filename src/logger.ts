import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/** Only these fields are kept, because a REST error's others hold tokens and what players typed. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { code, status } = error as { code?: unknown; status?: unknown };
  return { type: error.constructor.name, message: error.message, code, status, stack: error.stack };
}

export function createLogger(level: string, destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    destination,
  );
}
