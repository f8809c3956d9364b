/** A race pauses after this long with no press, so that one left alone stops sending. */
export const IDLE_PAUSE_MS = 30_000;
/** A driver who crashes after this long with no press is probably away, and should lose no more. */
export const IDLE_AT_CRASH_MS = 10_000;
/** A race leaves memory after this long with no press. Its buttons bring it back. */
export const IDLE_IN_MEMORY_MS = 10 * 60_000;

/** How often deadlines are looked at, and the races that are due a save are saved together. */
export const SWEEP_MS = 500;
/** With one sweep more, this is the most that a hard kill can rewind a race. */
export const UNSAVED_MS = 3500;
