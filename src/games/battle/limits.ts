/** A day's and a month's boards count only a player's first battles of each day, so that a script gains nothing. */
export const COUNTED_EACH_DAY = 5;
