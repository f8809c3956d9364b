/** A race pauses after this long with no press, so that one left alone stops sending. */
export const IDLE_PAUSE_MS = 30_000;
/** A driver who crashes after this long with no press is probably away, and should lose no more. */
export const IDLE_AT_CRASH_MS = 10_000;
/** Running races are saved together this often. It is the most that a hard kill can rewind one. */
export const SAVE_EVERY_MS = 4000;
