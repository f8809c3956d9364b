export const TRACK_ROWS = 24;
export const LANE_COUNT = 7;
export const CAR_ROWS = 3;
export const PLAYER_TOP = TRACK_ROWS - CAR_ROWS;

/** The choices of `/f1 start`. */
export const RACE_MODES = ['classic', 'step', 'daily'] as const;
export type RoadMode = 'classic' | 'step' | 'sprint';

export const ROWS_PER_TICK = { 1: 2, 2: 4 } as const;
export type Speed = keyof typeof ROWS_PER_TICK;

export const STARTING_LIVES = 3;
export const POINTS_PER_OPPONENT = 100;
export const POINTS_PER_CREDIT = 5000;
export const POINTS_PER_COIN = 300;
export const SPRINT_TICKS = 40;
export const STRIP_SQUARES = 10;
/** How often the driver of a classic race may stop its clock. Each stop is time to plan the next moves. */
export const CLASSIC_PAUSES = 3;

/** At speed 2 this leaves one free lane change between two waves. */
export const WAVE_SPACING = 8;
/** After this many more opponents, the next gap may lie one lane further away. */
export const OPPONENTS_PER_LEVEL = 100;

/** A Grand Prix gives points only if so many drivers score. Outside all time, so many a day count for a player. */
export const LEAST_SCORERS = 3;
export const GRANDS_PRIX_A_DAY = 5;

/** The feats that earn trophies: a share of the best possible score, dailies in a row, and a classic race's score. */
export const SPOTLESS_PERCENT = 95;
export const STREAK_GOAL = 7;
export const ENDURANCE_SCORE = 30_000;
