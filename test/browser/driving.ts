import type { Locator } from 'playwright-core';
import type { Visitor } from './visitor.ts';

/** Heads for the nearest gap in the closest cars, from what the screen shows. */
function nextKey(track: string): string {
  const rows = track.split('\n').flatMap((row) => (row.startsWith('|') ? [row.match(/[^|]{4}/g) ?? []] : []));
  const lane = rows.at(-1)?.findIndex((cell) => cell.includes('#')) ?? 0;
  const closest = rows.findLast((row) => row.some((cell) => /[[/=]/.test(cell))) ?? [];
  const gaps = closest.flatMap((cell, at) => (/[[/=]/.test(cell) ? [] : [at - lane]));
  const [way = 0] = gaps.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (way === 0) return 'ArrowUp';
  return way < 0 ? 'ArrowLeft' : 'ArrowRight';
}

/** Starts a waiting sprint, and drives it by the arrow keys for about this many ticks. */
export async function drive(visitor: Visitor, race: Locator, ticks: number): Promise<void> {
  await visitor.steer(race, 'ArrowUp');
  for (let left = ticks; left > 0; ) {
    const key = nextKey(await race.locator('pre').innerText());
    await visitor.steer(race, key);
    if (key === 'ArrowUp') left--;
  }
}

/** Joins a Grand Prix as this player, drives some of it, and stops. */
export async function takePart(
  visitor: Visitor,
  card: Locator,
  player: string,
  ticks: number,
): Promise<void> {
  await visitor.become(player);
  const race = await visitor.ask(card, 'f1:join');
  await drive(visitor, race, ticks);
  await visitor.press(race, 'f1:stop');
}
