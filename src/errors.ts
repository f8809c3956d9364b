/** Something that the host must put right. Its message is the one line that the command line prints. */
export class HostError extends Error {}

/** Something that a player asked for and cannot have. Its message, in their language, says what to do instead. */
export class PlayerError extends Error {}

/** A command or a control that this version of the bot does not know. */
export class UnknownActionError extends Error {}

/** Ends work that was still under way when the data was closed. It is nobody's fault, so the log leaves it out. */
export class StoppedError extends Error {}

export function hasCode(error: unknown, ...codes: (string | number)[]): boolean {
  return error instanceof Error && 'code' in error && codes.some((code) => code === error.code);
}

export function messageOf(error: unknown): string {
  // When each of a host's addresses refuses a connection, the one error that is thrown has no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
