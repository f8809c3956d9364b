export const HOURS_BETWEEN_TURNS = 1;
/** Whoever took the last turn waits longer, so that others get theirs. */
export const HOURS_BETWEEN_OWN_TURNS = 2;
