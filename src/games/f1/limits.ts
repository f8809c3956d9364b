/** A Grand Prix gives points only if so many drivers score. Outside all time, so many a day count for a player. */
export const LEAST_SCORERS = 3;
export const GRANDS_PRIX_A_DAY = 5;

/** The feats that earn trophies: dailies in a row, and a classic race's score. */
export const STREAK_GOAL = 7;
export const ENDURANCE_SCORE = 30_000;
