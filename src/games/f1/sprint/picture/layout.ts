// Where things stand in a sprint's picture: a verge, the road, and under it a board with the speed at each wave.
import type { Frame } from '../../../../pixels/canvas.ts';
import { LANES, WAVES } from '../rules/road.ts';

export const FRAME: Frame = { width: 256, height: 144, scale: 3 };

export const LANE_HEIGHT = 14;
export const ROAD_TOP = 16;
export const ROAD_HEIGHT = LANES * LANE_HEIGHT;
export const KERB = 3;
export const BOARD_TOP = ROAD_TOP + ROAD_HEIGHT + KERB;

/** From one wave to the next. A line changes lane in what the cars leave free of it. */
export const WAVE_SPACING = 18;
export const CAR_LENGTH = 12;
const FIRST_WAVE = 33;

/** The middle of the wave with this index. The start is at -1. */
export const xOf = (index: number): number => FIRST_WAVE + index * WAVE_SPACING;
/** The middle of a lane. */
export const yOf = (lane: number): number => ROAD_TOP + (lane - 0.5) * LANE_HEIGHT;

export const FLAG_LEFT = xOf(WAVES) - CAR_LENGTH / 2 - 1;
