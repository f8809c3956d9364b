import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type OpenArcade, openArcade } from '../src/arcade.ts';
import type { Scores } from '../src/community/boards/scores.ts';
import { SeededDice } from '../src/dice.ts';
import { createLogger } from '../src/logger.ts';
import { median, rounded } from './figures.ts';

const RESULTS = 100_000;
const RUNS = 100;
const GUILD = '100000000000000001';

/** Returns the users from first place to last. */
function fill({ database, scores }: OpenArcade, board: string, nextScore: () => number): string[] {
  const results = Array.from({ length: RESULTS }, (_, order) => ({
    userId: String(200_000_000_000_000_000n + BigInt(order)),
    score: nextScore(),
    order,
  }));
  database.transaction(() => {
    for (const { userId, score, order } of results)
      scores.keepBest(board, { userId, guildId: GUILD }, score, order);
  });
  return results.sort((a, b) => b.score - a.score).map(({ userId }) => userId);
}

function time(scores: Scores, board: string, ranking: string[], place: number): object {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    scores.top(board, GUILD);
    const own = scores.standing(board, GUILD, ranking[place - 1] ?? '');
    if (own?.place !== place) throw new Error(`Place ${place} was read as ${own?.place}.`);
    return performance.now() - start;
  });
  return { 'median ms': rounded(median(times)), 'worst ms': rounded(Math.max(...times)) };
}

/** The top ten and one's own place. A place is counted along the index, so the last is the dearest. */
export async function benchLeaderboard(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
  const storage = openArcade({ dataDir: folder, tickMs: 1000 }, createLogger('silent'));
  try {
    const dice = new SeededDice(1);
    const spread = fill(storage, 'f1', () => 100 * dice.roll(500));
    const tied = fill(storage, 'battle', () => 1);
    console.table({
      'first of 100,000': time(storage.scores, 'f1', spread, 1),
      'middle of 100,000': time(storage.scores, 'f1', spread, RESULTS / 2),
      'last of 100,000': time(storage.scores, 'f1', spread, RESULTS),
      'last of 100,000 in a tie': time(storage.scores, 'battle', tied, RESULTS),
    });
  } finally {
    await storage.close();
    rmSync(folder, { recursive: true });
  }
}
