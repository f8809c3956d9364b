/** Something that the host must put right. Its message is the one line that the command line prints. */
export class HostError extends Error {}

/** Something that a player asked for and cannot have. Its message, in their language, says what to do instead. */
export class PlayerError extends Error {}

export function hasCode(error: unknown, ...codes: (string | number)[]): boolean {
  return error instanceof Error && 'code' in error && codes.some((code) => code === error.code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
