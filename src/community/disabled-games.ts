import type { Database } from '../storage/database.ts';
import { Sessions } from '../storage/sessions.ts';

/** The games that each server's moderators have turned off. A game goes by the name of its command. */
export class DisabledGames {
  readonly #byServer: Sessions<{ readonly names: readonly string[] }>;

  constructor(database: Database) {
    this.#byServer = new Sessions(database, { name: 'disabledGames' });
  }

  has(guildId: string | null, name: string): boolean {
    return this.#namesIn(guildId).includes(name);
  }

  /** Those of `games` that can be played in a server, or outside any. */
  leaveOut<Game>(guildId: string | null, games: Readonly<Record<string, Game>>): Record<string, Game> {
    return Object.fromEntries(Object.entries(games).filter(([name]) => !this.has(guildId, name)));
  }

  set(guildId: string, name: string, isOff: boolean): void {
    const others = this.#namesIn(guildId).filter((other) => other !== name);
    this.#byServer.save(guildId, { names: isOff ? [...others, name] : others });
  }

  #namesIn(guildId: string | null): readonly string[] {
    return guildId === null ? [] : (this.#byServer.get(guildId)?.names ?? []);
  }
}
