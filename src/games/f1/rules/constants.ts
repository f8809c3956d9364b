export const TRACK_ROWS = 24;
export const LANE_COUNT = 7;
export const CAR_ROWS = 3;
export const PLAYER_TOP = TRACK_ROWS - CAR_ROWS;

export const RACE_MODES = ['classic', 'step'] as const;
export type RaceMode = (typeof RACE_MODES)[number];

export const ROWS_PER_TICK = { 1: 2, 2: 4 } as const;
export type Speed = keyof typeof ROWS_PER_TICK;

export const STARTING_LIVES = 3;
export const POINTS_PER_OPPONENT = 100;
export const POINTS_PER_CREDIT = 5000;
/** How often the driver of a classic race may stop its clock. Each stop is time to plan the next moves. */
export const CLASSIC_PAUSES = 3;

/** At speed 2 this leaves one free lane change between two waves. */
export const WAVE_SPACING = 8;
/** After this many more opponents, the next gap may lie one lane further away. */
export const OPPONENTS_PER_LEVEL = 100;
