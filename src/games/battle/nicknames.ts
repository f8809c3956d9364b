import type { Player } from '../../community/boards/board.ts';
import type { Database } from '../../storage/database.ts';
import { foldCase } from '../../text/fold.ts';
import { globFor, matchesSearch } from '../../text/search.ts';
import type { Logs } from './log/logs.ts';
import { NICKNAME_MAX, nicknameFault } from './log/nickname.ts';

export const MAX_NICKNAMES = 10;

export class NicknameTakenError extends Error {}

export class TooManyNicknamesError extends Error {
  readonly owned: string[];

  constructor(owned: string[]) {
    super(`A user may own ${MAX_NICKNAMES} nicknames.`);
    this.owned = owned;
  }
}

/** An invented nickname leaves this many characters for a hyphen and a number. */
const SUFFIX_ROOM = 6;
/** What stands before the id of an owner whose erasure is unfinished. */
const ERASED = 'erased:';
const SEEN_IN_SERVER = `nickname_guilds AS here CROSS JOIN nicknames USING (key)
  WHERE guild_id = ? AND user_id NOT IN (SELECT user_id FROM bans WHERE guild_id = here.guild_id)`;

/** Who owns which log. Every nickname given to it has been parsed. */
export class Nicknames {
  readonly #database: Database;
  readonly #logs: Logs;

  constructor(database: Database, logs: Logs) {
    this.#database = database;
    this.#logs = logs;
  }

  ownedBy(userId: string): string[] {
    return this.#list('SELECT nickname FROM nicknames WHERE user_id = ? ORDER BY key', userId);
  }

  ownerOf(nickname: string): string | undefined {
    return this.#find(nickname)?.userId;
  }

  /** Throws unless the user may battle under the nickname. Returns it as it was first spelt. */
  check(userId: string, nickname: string): string {
    const claimed = this.#find(nickname);
    if (claimed && claimed.userId !== userId) throw new NicknameTakenError();
    if (claimed) return claimed.nickname;
    this.#checkRoom(userId);
    const file = this.#logs.find(nickname);
    if (file && !this.#logs.canBeClaimed(file)) throw new NicknameTakenError();
    return file && !nicknameFault(file.nickname) ? file.nickname : nickname;
  }

  claim({ userId, guildId }: Player, typed: string): string {
    const nickname = this.check(userId, typed);
    const key = foldCase(nickname);
    this.#database.run('INSERT OR IGNORE INTO nicknames VALUES (?, ?, ?)', key, nickname, userId);
    if (guildId) this.#database.run('INSERT OR IGNORE INTO nickname_guilds VALUES (?, ?)', key, guildId);
    return nickname;
  }

  /** Makes it the user's, with the rows that were logged under it, whoever had it before. */
  give(typed: string, userId: string): string {
    this.#checkRoom(userId);
    this.#database.run('UPDATE nicknames SET user_id = ? WHERE key = ?', userId, foldCase(typed));
    return this.claim({ userId, guildId: null }, typed);
  }

  /** One with no owner and no log, so that nobody inherits a stranger's battles by accident. */
  inventFrom(username: string): string {
    const letters = Array.from(username.normalize('NFC').replace(/[^\p{Letter}\p{Decimal_Number}_-]/gu, ''));
    for (let number = 1; ; number++) {
      const room = number === 1 ? NICKNAME_MAX : NICKNAME_MAX - SUFFIX_ROOM;
      const stem = letters.slice(0, room).join('');
      const nickname = `${nicknameFault(stem) ? 'hero' : stem}${number === 1 ? '' : `-${number}`}`;
      if (!this.#find(nickname) && !this.#logs.find(nickname)) return nickname;
    }
  }

  /** A claimed log is reported to its owner, and in the servers where it has battled, unless its owner is banned there. */
  mayBeReportedTo({ userId, guildId }: Player, nickname: string): boolean {
    const owner = this.ownerOf(nickname);
    if (owner === undefined || owner === userId) return true;
    return this.#database.count(`${SEEN_IN_SERVER} AND here.key = ?`, guildId ?? '', foldCase(nickname)) > 0;
  }

  /** The user's own first, then those that have battled in this server and whose owners are not banned there. */
  search({ userId, guildId }: Player, typed: string, limit: number): string[] {
    const own = this.ownedBy(userId).filter((nickname) => matchesSearch(nickname, typed));
    const others = this.#list(
      `SELECT nickname FROM ${SEEN_IN_SERVER} AND here.key GLOB ? AND user_id != ? ORDER BY here.key LIMIT ?`,
      guildId ?? '',
      globFor(typed),
      userId,
      limit,
    );
    return [...own, ...others].slice(0, limit);
  }

  /** Takes a user's nicknames from them. Nobody can use one until its log is erased, and it is freed. */
  disown(userId: string): void {
    this.#database.run(
      'DELETE FROM nickname_guilds WHERE key IN (SELECT key FROM nicknames WHERE user_id = ?)',
      userId,
    );
    this.#database.run('UPDATE nicknames SET user_id = ? WHERE user_id = ?', ERASED + userId, userId);
  }

  takenFrom(userId: string): string[] {
    return this.ownedBy(ERASED + userId);
  }

  isDisowned(nickname: string): boolean {
    return this.ownerOf(nickname)?.startsWith(ERASED) ?? false;
  }

  free(nickname: string): void {
    this.#database.run('DELETE FROM nicknames WHERE key = ?', foldCase(nickname));
  }

  #checkRoom(userId: string): void {
    const owned = this.ownedBy(userId);
    if (owned.length >= MAX_NICKNAMES) throw new TooManyNicknamesError(owned);
  }

  #find(nickname: string): { nickname: string; userId: string } | undefined {
    const sql = 'SELECT nickname, user_id AS userId FROM nicknames WHERE key = ?';
    return this.#database.all<{ nickname: string; userId: string }>(sql, foldCase(nickname))[0];
  }

  #list(sql: string, ...values: (string | number)[]): string[] {
    return this.#database.all<{ nickname: string }>(sql, ...values).map(({ nickname }) => nickname);
  }
}
