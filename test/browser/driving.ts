import type { Locator } from 'playwright-core';
import type { Line, Road } from '../../src/games/f1/sprint/rules/road.ts';
import type { Visitor } from './visitor.ts';

/** Heads for the nearest gap in the closest cars, from what the screen shows. */
function nextKey(screen: string): string {
  const rows = screen
    .split('\n')
    .flatMap((row) => (row.startsWith('|') ? [row.match(/[^|]{4}/g) ?? []] : []));
  const isCar = (cell: string): boolean => /[[/=]/.test(cell);
  const lane = rows.at(-1)?.findIndex((cell) => cell.includes('#')) ?? 0;
  const closest = rows.findLast((row) => row.some(isCar)) ?? [];
  const gaps = closest.flatMap((cell, at) => (isCar(cell) ? [] : [at - lane]));
  const [way = 0] = gaps.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (way === 0) return 'ArrowUp';
  return way < 0 ? 'ArrowLeft' : 'ArrowRight';
}

/** Drives a race by the arrow keys, for so many presses. */
export async function drive(visitor: Visitor, race: Locator, presses: number): Promise<void> {
  for (let press = 0; press < presses; press++)
    await visitor.steer(race, nextKey(await race.locator('pre').innerText()));
}

/** The road of a sprint's card, read from its picture's alternative text in either language. */
export async function roadOn(card: Locator): Promise<Road> {
  const words = (await card.locator('.picture').getAttribute('alt')) ?? '';
  return Array.from(
    words.matchAll(/\d+: \D+(\d), (\d), (\d), \D+(\d)/g),
    ([, top, middle, bottom, coin]) => ({
      gaps: [top, middle, bottom].map(Number),
      coin: Number(coin),
    }),
  );
}

/** Drives a new sprint by the keys 1, 2 and 3, for as far as the line goes. */
export async function driveLine(
  visitor: Visitor,
  card: Locator,
  lineOf: (road: Road) => Line,
  afterEach?: (wave: number) => Promise<void>,
): Promise<void> {
  const road = await roadOn(card);
  for (const [index, lane] of lineOf(road).entries()) {
    await visitor.steer(card, String((road[index]?.gaps.indexOf(lane) ?? 0) + 1));
    await afterEach?.(index + 1);
  }
}
