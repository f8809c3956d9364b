import type { Database } from '../storage/database.ts';
import { Documents } from '../storage/documents.ts';

/** The games that each server's moderators have turned off. A game goes by the name of its command. */
export class DisabledGames {
  readonly #byServer: Documents<{ readonly names: readonly string[] }>;
  /** By server and game. A restart begins every wait again anyway, so these need not be stored. */
  readonly #enabledAt = new Map<string, number>();

  constructor(database: Database) {
    this.#byServer = new Documents(database, { name: 'disabledGames' });
  }

  has(guildId: string | null, name: string): boolean {
    return this.#namesIn(guildId).includes(name);
  }

  lastOffAt(guildId: string | null, name: string): number {
    return this.has(guildId, name) ? Date.now() : (this.#enabledAt.get(`${guildId} ${name}`) ?? 0);
  }

  /** Those of `games` that can be played in a server, or outside any. */
  leaveOut<Game>(guildId: string | null, games: Readonly<Record<string, Game>>): Record<string, Game> {
    return Object.fromEntries(Object.entries(games).filter(([name]) => !this.has(guildId, name)));
  }

  set(guildId: string, name: string, isOff: boolean): void {
    if (this.has(guildId, name)) this.#enabledAt.set(`${guildId} ${name}`, Date.now());
    const others = this.#namesIn(guildId).filter((other) => other !== name);
    this.#byServer.save(guildId, { names: isOff ? [...others, name] : others });
  }

  #namesIn(guildId: string | null): readonly string[] {
    return guildId === null ? [] : (this.#byServer.get(guildId)?.names ?? []);
  }
}
