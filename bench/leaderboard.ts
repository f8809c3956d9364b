import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { type OpenArcade, openArcade } from '../src/arcade.ts';
import { monthOf, shiftDay, today } from '../src/calendar.ts';
import { ALL_TIME, type Board, PERIODS, periodFor, spanOf } from '../src/community/boards/board.ts';
import { leaderboard } from '../src/community/boards/cards.ts';
import { profileCard } from '../src/community/profile/card.ts';
import { type Dice, SeededDice } from '../src/dice.ts';
import { listOf } from '../src/games/index.ts';
import { createLogger } from '../src/logger.ts';
import { median, rounded } from './figures.ts';

const PLAYERS = 100_000;
const PLAYERS_ON_A_PAST_DAY = 100;
const BANNED = 100;
const DAYS = 365;
const RUNS = 21;
const guildId = '100000000000000001';

/** As the games spread them: wins are few and often tie, and ratings never do. */
const SCORES: Record<Board['ranking'], (dice: Dice) => number> = {
  best: (dice) => 10 * dice.roll(5000),
  championship: (dice) => 100 * dice.roll(250),
  sum: (dice) => dice.roll(3),
  rating: (dice) => 500 + dice.roll(1e6) / 1000,
};

const userIdOf = (number: number): string => String(200_000_000_000_000_000n + BigInt(number));
/** Scores the least, and last, on every board, which makes their place the dearest to count. */
const LAST = { userId: userIdOf(PLAYERS), guildId, displayName: 'last' };

/** Everybody has a result in every period of every board, and a hundred have one on each day of the year before. */
function fill({ database, scores, members }: OpenArcade, boards: Board[]): void {
  const dice = new SeededDice(1);
  let clock = 0;
  const play = (userId: string, spans: string[]): void => {
    for (const board of boards) {
      const score = SCORES[board.ranking];
      const result = { score: userId === LAST.userId ? 1 : score(dice), tiebreak: ++clock };
      for (const span of board.ranking === 'rating' ? [ALL_TIME] : spans)
        scores.write(board, span, { userId, guildId }, result, 'best');
    }
  };
  const shown = PERIODS.map(spanOf);
  database.exec('PRAGMA cache_size = -1000000');
  database.transaction(() => {
    for (let daysAgo = 2; daysAgo < DAYS; daysAgo++) {
      const day = shiftDay(today(), -daysAgo);
      for (let turn = 0; turn < PLAYERS_ON_A_PAST_DAY; turn++)
        play(userIdOf(dice.roll(PLAYERS) - 1), [day, monthOf(day)]);
    }
    for (let number = 0; number <= PLAYERS; number++) {
      const player = { userId: userIdOf(number), guildId, displayName: `player ${number}` };
      play(player.userId, shown);
      members.join(player);
      if (number < BANNED) members.ban(player);
    }
  });
  database.exec('PRAGMA cache_size = -2000');
}

function medianMs(work: () => unknown): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return rounded(median(times));
}

/** The whole card of each board and period, as the last player asks for it. */
export async function benchLeaderboard(): Promise<void> {
  const dataDir = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
  const arcade = openArcade({ dataDir, tickMs: 1000 }, createLogger('silent'));
  try {
    const games = listOf(arcade.games);
    const boards = games.flatMap((game) => game.boards);
    fill(arcade, boards);
    arcade.folder.checkpoint();
    const rows = arcade.database.count('scores');
    const stalls = monitorEventLoopDelay({ resolution: 1 });
    arcade.discordClock.observe(Date.now());
    stalls.enable();
    await arcade.housekeeping.tidy();
    stalls.disable();
    console.log(
      `Pruning took ${rows} rows to ${arcade.database.count('scores')}, with a longest stall of ${rounded(stalls.max / 1e6)} ms.`,
    );
    const timesOf = (board: Board): object =>
      Object.fromEntries(
        PERIODS.filter((period) => periodFor(board, period) === period).map((period) => [
          `${period} ms`,
          medianMs(() => leaderboard(arcade, boards, { board, period, language: 'en' }, LAST)),
        ]),
      );
    console.table(Object.fromEntries(boards.map((board) => [board.id, timesOf(board)])));
    console.log(`A profile takes ${medianMs(() => profileCard(arcade, games, LAST, 'en'))} ms.`);
  } finally {
    await arcade.close();
    rmSync(dataDir, { recursive: true });
  }
}
