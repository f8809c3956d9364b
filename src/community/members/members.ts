import { LRUCache } from 'lru-cache';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Database } from '../../storage/database.ts';
import type { Language } from '../../text/languages.ts';
import { isVisible, shorten } from '../../text/names.ts';
import type { Player } from '../boards/board.ts';
import { communityText } from '../text/index.ts';

const MEMBERS_IN_MEMORY = 5000;

/** A `Request` has all of these fields. */
export interface NamedPlayer extends Player {
  readonly displayName: string;
  /** Left out, it stays as it is stored. */
  readonly username?: string;
}

interface Member {
  /** Undefined for someone with no game here. Null if an earlier version stored no name, or an invisible one. */
  readonly name: string | null | undefined;
  /** Empty until it is known. */
  readonly username: string;
  readonly banned: boolean;
}

const WHERE = 'WHERE guild_id = ? AND user_id = ?';
const idsOf = ({ guildId, userId }: Player): [string, string] => [guildId ?? '', userId];

/** What each server calls its players, and whom it has banned. All private chats together count as one server. */
export class Members {
  readonly #database: Database;
  /** The gate asks at every press, and without this a thousand races take a fifteenth more CPU. */
  readonly #known = new LRUCache<string, Member>({ max: MEMBERS_IN_MEMORY });

  constructor(database: Database) {
    this.#database = database;
  }

  /** Stores the name of someone who is beginning a game here. It belongs in that game's transaction. */
  join(player: NamedPlayer): void {
    const known = this.#find(player);
    const { displayName, username = known.username } = player;
    if (known.name === displayName && known.username === username) return;
    this.#change(player, 'INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?)', displayName, username);
  }

  /** Keeps a stored name up to date, and stores none for anybody else. */
  rename(player: NamedPlayer): void {
    if (this.#find(player).name !== undefined) this.join(player);
  }

  /** A name as it was typed, for where no markdown works. Undefined if there is none, or the user is banned. */
  plainName(player: Player): string | undefined {
    const { name, banned } = this.#find(player);
    return banned ? undefined : (name ?? undefined);
  }

  /** For a picture whose font cannot draw their name. A username has only plain letters, digits, `_` and `.`. */
  username(player: Player): string {
    const { username, banned } = this.#find(player);
    return banned ? '' : username;
  }

  /** A name that is escaped for a message's text. A banned or erased user is a former player. */
  name(player: Player, language: Language): string {
    const { name, banned } = this.#find(player);
    if (banned || name === undefined) return communityText[language].formerPlayer;
    return name === null ? `<@${player.userId}>` : escapeMarkdown(name);
  }

  /** The same, cut short for a list in which each player has one line. */
  shortName(player: Player, language: Language): string {
    const name = this.plainName(player);
    return name === undefined ? this.name(player, language) : escapeMarkdown(shorten(name));
  }

  /** Whether a user has begun a game in this server or, outside servers, anywhere. */
  hasPlayed(player: Player): boolean {
    if (player.guildId === null) return this.namesOf(player.userId).length > 0;
    return this.#find(player).name !== undefined;
  }

  isBanned(player: Player): boolean {
    return this.#find(player).banned;
  }

  ban(player: Player): void {
    this.#change(player, 'INSERT OR IGNORE INTO bans VALUES (?, ?)');
  }

  unban(player: Player): void {
    this.#change(player, `DELETE FROM bans ${WHERE}`);
  }

  namesOf(userId: string): { guildId: string; name: string | null; username: string }[] {
    return this.#database.all(
      'SELECT guild_id AS guildId, name, username FROM members WHERE user_id = ?',
      userId,
    );
  }

  bansOf(userId: string): { guildId: string }[] {
    return this.#database.all('SELECT guild_id AS guildId FROM bans WHERE user_id = ?', userId);
  }

  /** Whom a server has banned, each under an escaped name or, with none stored, a mention. For its moderators. */
  bannedNames(guildId: string): string[] {
    const sql =
      'SELECT user_id AS userId, name FROM bans LEFT JOIN members USING (guild_id, user_id) WHERE guild_id = ?';
    return this.#database
      .all<{ userId: string; name: string | null }>(sql, guildId)
      .map(({ userId, name }) => (name && isVisible(name) ? escapeMarkdown(name) : `<@${userId}>`));
  }

  /** Forgets a user's names. Their bans are kept. */
  erase(userId: string): void {
    for (const { guildId } of this.namesOf(userId))
      this.#change({ guildId, userId }, `DELETE FROM members ${WHERE}`);
  }

  #find(player: Player): Member {
    const ids = idsOf(player);
    const known = this.#known.get(ids.join());
    if (known) return known;
    const [row] = this.#database.all<Member>(`SELECT name, username FROM members ${WHERE}`, ...ids);
    const name = row && (isVisible(row.name ?? '') ? row.name : null);
    const banned = this.#database.count(`bans ${WHERE}`, ...ids) > 0;
    const member = { name, username: row?.username ?? '', banned };
    // What is read in a transaction may yet be rolled back.
    if (!this.#database.isInTransaction) this.#known.set(ids.join(), member);
    return member;
  }

  #change(player: Player, sql: string, ...values: string[]): void {
    this.#known.delete(idsOf(player).join());
    this.#database.run(sql, ...idsOf(player), ...values);
  }
}
