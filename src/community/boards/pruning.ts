// Keeps the boards from growing without bound. Each generator yields after a small piece of work.
import { shiftDay, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { type Board, isDay, spanOf } from './board.ts';
import { EARLIER, pointsFor } from './championship.ts';
import { keyOf, type Scores } from './scores.ts';

/** Well over the ten who earn points, so that there are others to move up after a ban or an erasure. */
const PLACES_KEPT = 50;
export const CHAMPIONSHIP_DAYS_KEPT = 400;
const ROWS_AT_ONCE = 100;
const ON_BOARD = 'FROM scores WHERE board = ? AND guild_id = ?';

const guildsWithOver = (database: Database, key: string, rows: number): string[] =>
  database
    .all<{ id: string }>(
      'SELECT guild_id AS id FROM scores WHERE board = ? GROUP BY guild_id HAVING count(*) > ?',
      key,
      rows,
    )
    .map(({ id }) => id);

/** Whoever shares the last of the `places` is kept too. */
function* keepOnly(database: Database, key: string, places: number): Generator<void> {
  const lastScore = `SELECT score ${ON_BOARD} ORDER BY score DESC LIMIT 1 OFFSET ?`;
  const someBelow = `DELETE ${ON_BOARD} AND user_id IN (SELECT user_id ${ON_BOARD} AND score < ? LIMIT ${ROWS_AT_ONCE})`;
  for (const guildId of guildsWithOver(database, key, places)) {
    const lowest = places > 0 ? database.value<number>(lastScore, key, guildId, places - 1) : undefined;
    while (database.run(someBelow, key, guildId, key, guildId, lowest ?? Number.MAX_SAFE_INTEGER) > 0) yield;
  }
  yield;
}

function* foldIntoTotals(database: Database, scores: Scores, board: Board, day: string): Generator<void> {
  const key = keyOf(board, day);
  for (const guildId of scores.servers(board, day)) {
    yield database.transaction(() => {
      const [placed = []] = scores.placedInEach(board, [day], guildId);
      for (const { userId, place } of placed)
        scores.write(board, EARLIER, { userId, guildId }, { score: pointsFor(place), reachedAt: 0 }, 'sum');
      database.run(`DELETE ${ON_BOARD}`, key, guildId);
    });
  }
}

/** Drops the days and months that no period shows any more, except for what a championship needs of them. */
export function* prune(database: Database, scores: Scores, board: Board): Generator<void> {
  for (const span of scores.spans(board)) {
    if (span === EARLIER || span >= spanOf(isDay(span) ? 'yesterday' : 'last-month')) continue;
    const earnsPoints = board.ranking === 'championship' && isDay(span);
    yield* keepOnly(database, keyOf(board, span), earnsPoints ? PLACES_KEPT : 0);
    if (earnsPoints && span < shiftDay(today(), -CHAMPIONSHIP_DAYS_KEPT)) {
      yield* foldIntoTotals(database, scores, board, span);
    }
  }
}
