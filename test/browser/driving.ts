import type { Locator } from 'playwright-core';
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

/** Joins a Grand Prix as this player, drives some of it, and stops. */
export async function takePart(
  visitor: Visitor,
  card: Locator,
  player: string,
  presses: number,
): Promise<void> {
  await visitor.become(player);
  const race = await visitor.ask(card, 'f1:join');
  await drive(visitor, race, presses);
  await visitor.press(race, 'f1:stop');
}
