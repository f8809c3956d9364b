import { LRUCache } from 'lru-cache';
import { Bitmap } from '../../../../pixels/bitmap.ts';
import { cachedPicture } from '../../../../pixels/cache.ts';
import { type Dye, PALETTE } from '../../../../pixels/palette.ts';
import { encodePng } from '../../../../pixels/png.ts';
import { box, plate } from '../../../../pixels/shapes.ts';
import type { Grade, Review } from '../rules/review.ts';
import { type Car, carAfter, LANES, type Pass, type Road, START, WAVES } from '../rules/road.ts';
import { emptyCircuit } from './circuit.ts';
import { CAR_LENGTH, FRAME, LANE_HEIGHT, WAVE_SPACING, xOf, yOf } from './layout.ts';
import { drawSpeedBoard } from './speed-board.ts';
import { CHEVRON, COIN, DIAMOND, RACING_CAR, SMALL_CAR, TAKEN_COIN, TRAFFIC } from './sprites.ts';

const TRAFFIC_SHADOW = '#4d4e76';
const GAP_LIGHT = '#b4b9d8';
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
const BEST_LINE: Stroke = [
  ['#38b4f0', 3],
  [PALETTE.C, 2],
];
const WAY_AHEAD: Stroke = [[PALETTE.w, 1]];

/** From the lane that a car had at the wave before, into the wave with this index. */
interface Move {
  readonly index: number;
  readonly from: number;
  readonly to: number;
}

/** A line through every wave goes on to the flag. */
function movesOf(passes: readonly Pass[]): Move[] {
  const lanes = passes.map(({ lane }) => lane);
  if (lanes.length === WAVES) lanes.push(carAfter(passes).lane);
  return lanes.map((to, index) => ({ index, from: lanes[index - 1] ?? START.lane, to }));
}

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

/** The shadows of a wave's cars join up into a dark wall. */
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

/** The traffic takes longer than all else that is drawn, and is the same at every press. */
const drawnRoads = new LRUCache<string, Bitmap>({ max: 20 });

/** A copy of its own for each caller to draw on. */
function roadWithTraffic(road: Road): Bitmap {
  const key = JSON.stringify(road);
  let drawn = drawnRoads.get(key);
  if (!drawn) {
    drawn = emptyCircuit();
    drawTraffic(drawn, road);
    drawnRoads.set(key, drawn);
  }
  return new Bitmap(drawn);
}

function lightGap(bitmap: Bitmap, colour: string, index: number, lane: number): void {
  plate(bitmap, colour, xOf(index) - CAR_LENGTH / 2, yOf(lane) - CAR_LENGTH / 2, CAR_LENGTH, CAR_LENGTH);
}

/** Lights the gaps beyond the next wave. Those behind stay dark, and leave the eye to the line. */
function drawGapsAhead(bitmap: Bitmap, road: Road, passed: number): void {
  for (const [index, { gaps }] of road.entries())
    if (index > passed) for (const lane of gaps) lightGap(bitmap, GAP_LIGHT, index, lane);
}

function drawNextGaps(bitmap: Bitmap, index: number, car: Car, gaps: readonly number[]): void {
  const moves = gaps.map((to) => ({ index, from: car.lane, to }));
  drawMoves(bitmap, moves, WAY_AHEAD);
  for (const lane of gaps) {
    lightGap(bitmap, PALETTE.w, index, lane);
    bitmap.stamp(CHEVRON, xOf(index), yOf(lane) + 4);
  }
}

function drawCoinsAndCar(bitmap: Bitmap, road: Road, own: readonly Pass[]): void {
  const carAt = movesOf(own).length - 1;
  for (const [index, { coin }] of road.entries()) {
    if (!own[index]?.hasCoin) bitmap.stamp(COIN, xOf(index), yOf(coin) + 4);
    else if (index < carAt) bitmap.stamp(TAKEN_COIN, xOf(index), yOf(coin) + 5);
  }
  bitmap.stamp(RACING_CAR, xOf(carAt) - 1, yOf(carAfter(own).lane) + 5, { k: PALETTE.w });
}

/** The card gives the best score a diamond, so its line wears one, in the first free gap where it is alone. */
function markBestLine(bitmap: Bitmap, { own, best }: Review): void {
  const index = best.findIndex(({ lane, hasCoin }, wave) => !hasCoin && lane !== own[wave]?.lane);
  const pass = best[index];
  if (pass) bitmap.stamp(DIAMOND, xOf(index), yOf(pass.lane) + 4);
}

function drawDriving(road: Road, own: readonly Pass[]): Buffer {
  const bitmap = roadWithTraffic(road);
  drawGapsAhead(bitmap, road, own.length);
  drawMoves(bitmap, movesOf(own), OWN_LINE);
  drawNextGaps(bitmap, own.length, carAfter(own), road[own.length]?.gaps ?? []);
  drawCoinsAndCar(bitmap, road, own);
  drawSpeedBoard(bitmap, [{ passes: own, colourOf: () => PALETTE.S }]);
  return encodePng(bitmap, FRAME.scale);
}

/** So far in, a road has only 121 pictures, which its drivers share. Later ones would only fill the cache. */
const WAVES_CACHED = 4;

/** The whole road, the line that has been driven so far, and the next three gaps. */
export function drivingPicture(road: Road, own: readonly Pass[]): Buffer {
  const draw = (): Buffer => drawDriving(road, own);
  return own.length <= WAVES_CACHED ? cachedPicture(['sprint', road, own], draw) : draw();
}

/** The driver's line over the best one, with the speeds of both. */
export function finishPicture(road: Road, review: Review): Buffer {
  const { own, best, strip } = review;
  const bitmap = roadWithTraffic(road);
  drawMoves(bitmap, movesOf(best), BEST_LINE);
  drawMoves(bitmap, movesOf(own), THIN_OWN_LINE);
  markBestLine(bitmap, review);
  drawCoinsAndCar(bitmap, road, own);
  drawSpeedBoard(bitmap, [
    { emblem: SMALL_CAR, passes: own, colourOf: (index) => GRADE_COLOURS[strip[index] ?? 'unreached'] },
    { emblem: DIAMOND, passes: best, colourOf: () => PALETTE.C },
  ]);
  return encodePng(bitmap, FRAME.scale);
}
