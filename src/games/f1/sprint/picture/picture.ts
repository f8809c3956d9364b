import type { Bitmap } from '../../../../pixels/bitmap.ts';
import { cachedPicture } from '../../../../pixels/cache.ts';
import { type Dye, PALETTE } from '../../../../pixels/palette.ts';
import { encodePng } from '../../../../pixels/png.ts';
import { box, plate } from '../../../../pixels/shapes.ts';
import type { Grade, Review } from '../rules/review.ts';
import { type Car, carAfter, LANES, type Pass, type Road, START } from '../rules/road.ts';
import { emptyCircuit } from './circuit.ts';
import { CAR_LENGTH, FRAME, LANE_HEIGHT, WAVE_SPACING, xOf, yOf } from './layout.ts';
import { drawSpeedBoard } from './speed-board.ts';
import { CHEVRON, COIN, DIAMOND, RACING_CAR, SMALL_CAR, TAKEN_COIN, TRAFFIC } from './sprites.ts';

const TRAFFIC_SHADOW = '#4d4e76';
/** Traffic is dark, and never red or gold, so that the gaps, the coins and the driver's car stand out. */
const LIVERIES: Dye[] = [
  { P: '#7cc0f8', R: '#4c94e8', r: '#3a6cc8' },
  { P: '#c8a0f4', R: '#a074dc', r: '#7c54b8' },
];
const GRADE_COLOURS: Record<Grade, string> = {
  best: PALETTE.G,
  close: PALETTE.Y,
  far: '#ff7f7a',
  unreached: PALETTE.K,
};

/** A line is drawn in layers, each of one colour, and so many pixels to either side of its middle. */
type Stroke = readonly (readonly [colour: string, reach: number])[];

const OWN_LINE: Stroke = [
  ['#8c2040', 2],
  [PALETTE.R, 1],
];
const THIN_OWN_LINE: Stroke = [['#e02f45', 1]];
/** It is a broad band, so that it shows on both sides of the driver's line, and is told from it without colour. */
const BEST_LINE: Stroke = [[PALETTE.C, 3]];
const WAY_AHEAD: Stroke = [[PALETTE.w, 1]];

/** From the lane that a car had at the wave before, into the wave with this index. */
interface Move {
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

const movesOf = (passes: readonly Pass[]): Move[] =>
  passes.map(({ lane }, index) => ({ index, from: (passes[index - 1] ?? START).lane, to: lane }));

/** A move changes lane halfway between two waves, and so never touches a car. */
function drawMoves(bitmap: Bitmap, moves: readonly Move[], stroke: Stroke): void {
  const half = WAVE_SPACING / 2;
  for (const [colour, reach] of stroke) {
    const stretch = (x: number, y: number, right: number, down: number): void =>
      (reach > 1 ? plate : box)(bitmap, colour, x - reach, y - reach, right + 2 * reach, down + 2 * reach);
    for (const { index, from, to } of moves) {
      const turn = xOf(index) - half;
      stretch(turn - half, yOf(from), half, 0);
      stretch(turn, yOf(Math.min(from, to)), 0, Math.abs(to - from) * LANE_HEIGHT);
      stretch(turn, yOf(to), half, 0);
    }
  }
}

/** The shadows of a wave's cars join up into a dark wall, in which its gaps are the only light. */
function drawTraffic(bitmap: Bitmap, road: Road): void {
  for (const [index, { gaps }] of road.entries()) {
    const x = xOf(index);
    for (let lane = 1; lane <= LANES; lane++) {
      if (gaps.includes(lane)) continue;
      box(bitmap, TRAFFIC_SHADOW, x - CAR_LENGTH / 2, yOf(lane) - LANE_HEIGHT / 2, CAR_LENGTH, LANE_HEIGHT);
      bitmap.stamp(TRAFFIC, x, yOf(lane) + 5, LIVERIES[index % LIVERIES.length]);
    }
  }
}

function drawNextGaps(bitmap: Bitmap, index: number, car: Car, gaps: readonly number[]): void {
  const moves = gaps.map((to) => ({ index, from: car.lane, to }));
  drawMoves(bitmap, moves, WAY_AHEAD);
  for (const lane of gaps) {
    plate(bitmap, PALETTE.w, xOf(index) - CAR_LENGTH / 2, yOf(lane) - CAR_LENGTH / 2, CAR_LENGTH, CAR_LENGTH);
    bitmap.stamp(CHEVRON, xOf(index), yOf(lane) + 4);
  }
}

function drawCoinsAndCar(bitmap: Bitmap, road: Road, own: readonly Pass[]): void {
  for (const [index, { coin }] of road.entries()) {
    if (!own[index]?.hasCoin) bitmap.stamp(COIN, xOf(index), yOf(coin) + 4);
    else if (index < own.length - 1) bitmap.stamp(TAKEN_COIN, xOf(index), yOf(coin) + 5);
  }
  bitmap.stamp(RACING_CAR, xOf(own.length - 1), yOf(carAfter(own).lane) + 5, { k: PALETTE.w });
}

/** The whole road, the line that has been driven so far, and the next three gaps. Drivers of one road share many of these. */
export function drivingPicture(road: Road, own: readonly Pass[]): Buffer {
  return cachedPicture(['sprint', road, own], () => {
    const bitmap = emptyCircuit();
    drawTraffic(bitmap, road);
    drawMoves(bitmap, movesOf(own), OWN_LINE);
    drawNextGaps(bitmap, own.length, carAfter(own), road[own.length]?.gaps ?? []);
    drawCoinsAndCar(bitmap, road, own);
    drawSpeedBoard(bitmap, [{ emblem: SMALL_CAR, passes: own, colourOf: () => PALETTE.S }]);
    return encodePng(bitmap, FRAME.scale);
  });
}

/** The driver's line over the best one, with the speeds of both. */
export function finishPicture(road: Road, { own, best, strip }: Review): Buffer {
  const bitmap = emptyCircuit();
  drawTraffic(bitmap, road);
  drawMoves(bitmap, movesOf(best), BEST_LINE);
  drawMoves(bitmap, movesOf(own), THIN_OWN_LINE);
  drawCoinsAndCar(bitmap, road, own);
  drawSpeedBoard(bitmap, [
    { emblem: SMALL_CAR, passes: own, colourOf: (index) => GRADE_COLOURS[strip[index] ?? 'unreached'] },
    { emblem: DIAMOND, passes: best, colourOf: () => PALETTE.C },
  ]);
  return encodePng(bitmap, FRAME.scale);
}
