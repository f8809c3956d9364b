import type { Storage } from '../../storage/storage.ts';

/** How much is stored about a user. */
export interface Holdings {
  readonly games: number;
  readonly graves: number;
  readonly nicknames: string[];
  readonly battles: number;
  readonly scores: number;
}

const OWN_LOG_ROWS = 'log_rows JOIN nicknames USING (key)';

export function holdingsOf({ database, nicknames }: Storage, userId: string): Holdings {
  const count = (table: string): number =>
    database.value<number>(`SELECT count(*) FROM ${table} WHERE user_id = ?`, userId) ?? 0;
  return {
    games: count('sessions'),
    graves: count('graves'),
    nicknames: nicknames.ownedBy(userId),
    battles: count(OWN_LOG_ROWS),
    scores: count('scores'),
  };
}

export const holdsNothing = ({ games, graves, nicknames, scores }: Holdings): boolean =>
  games + graves + nicknames.length + scores === 0;

/** All that the database has about a user. The CSV logs go with it as they are. */
export function exportUser(storage: Storage, userId: string): object {
  const select = (columns: string, table: string): object[] =>
    storage.database.all(`SELECT ${columns} FROM ${table} WHERE user_id = ?`, userId);
  return {
    userId,
    pet: storage.pets.get(userId) ?? null,
    battle: storage.battles.get(userId) ?? null,
    race: storage.races.load(userId) ?? null,
    graves: storage.graveyard.list(userId),
    nicknames: select('nickname, guild_id AS guildId', 'nicknames LEFT JOIN nickname_guilds USING (key)'),
    logRows: select('nickname, text, written', OWN_LOG_ROWS),
    scores: select('board, guild_id AS guildId, score, tiebreak', 'scores'),
  };
}

/** The logs go first: if that fails, the database still knows whose rows they are for another try. */
export function eraseUser(storage: Storage, userId: string): void {
  const { database } = storage;
  for (const nickname of storage.nicknames.ownedBy(userId)) storage.journal.retract(nickname);
  database.transaction(() => {
    for (const table of ['sessions', 'graves', 'nicknames', 'scores']) {
      database.run(`DELETE FROM ${table} WHERE user_id = ?`, userId);
    }
  });
  storage.pets.release(userId);
  storage.battles.release(userId);
  // secure_delete zeroes deleted rows, but not copies that were left behind when a page was split.
  database.exec('VACUUM');
  if (!storage.checkpoint())
    throw new Error('Another program is reading the database, which keeps old pages alive');
}
