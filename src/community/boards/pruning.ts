// Keeps the boards from growing without bound. Each generator yields after a small piece of work.
import { shiftDay, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { type Board, isDay, spanOf } from './board.ts';
import { CHAMPIONSHIP_POINTS, EARLIER } from './championship.ts';
import { IN_ORDER, keyOf, type Scores } from './scores.ts';

/** Well over the ten who earn points, so that there are others to move up after a ban or an erasure. */
const PLACES_KEPT = 50;
export const CHAMPIONSHIP_DAYS_KEPT = 400;
const ROWS_AT_ONCE = 100;

const guildsWithOver = (database: Database, key: string, rows: number): string[] =>
  database
    .all<{ id: string }>(
      'SELECT guild_id AS id FROM scores WHERE board = ? GROUP BY guild_id HAVING count(*) > ?',
      key,
      rows,
    )
    .map(({ id }) => id);

/** Deletes some of the rows past the first `places`. False when there were none. */
function deletePast(database: Database, key: string, guildId: string, places: number): boolean {
  const sql = `DELETE FROM scores WHERE board = ? AND guild_id = ? AND user_id IN (
    SELECT user_id FROM scores WHERE board = ? AND guild_id = ?
    ${IN_ORDER} LIMIT ${ROWS_AT_ONCE} OFFSET ?)`;
  return database.run(sql, key, guildId, key, guildId, places) > 0;
}

function* keepOnly(database: Database, key: string, places: number): Generator<void> {
  for (const guildId of guildsWithOver(database, key, places)) {
    while (deletePast(database, key, guildId, places)) yield;
  }
  yield;
}

function* foldIntoTotals(database: Database, scores: Scores, board: Board, day: string): Generator<void> {
  const key = keyOf(board, day);
  for (const guildId of scores.servers(board, day)) {
    yield database.transaction(() => {
      for (const { userId, place } of scores.top(board, day, guildId)) {
        const points = { score: CHAMPIONSHIP_POINTS[place - 1] ?? 0, tiebreak: 0 };
        scores.write(board, EARLIER, { userId, guildId }, points, 'sum');
      }
      deletePast(database, key, guildId, 0);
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
