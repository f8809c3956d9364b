import { LRUCache } from 'lru-cache';
import { ORDINARY_STEP_MS } from '../calendar.ts';
import type { Database } from '../storage/database.ts';
import { Documents } from '../storage/documents.ts';

interface Switches {
  /** The games that are off. */
  readonly names: readonly string[];
  /** When each game that has been off was last turned on again. */
  readonly enabledAt?: Readonly<Record<string, number>>;
}

const SERVERS_IN_MEMORY = 1000;

/** The games that each server's moderators have turned off. A game goes by the name of its command. */
export class DisabledGames {
  readonly #byServer: Documents<Switches>;
  /** The gate asks at every press. */
  readonly #recent = new LRUCache<string, Switches>({ max: SERVERS_IN_MEMORY });
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.#byServer = new Documents(database, { name: 'disabledGames' });
  }

  has(guildId: string | null, name: string): boolean {
    return this.#switchesIn(guildId).names.includes(name);
  }

  /** The last moment at which a game was off, or 0 if it never was. */
  lastOffAt(guildId: string | null, name: string): number {
    const { names, enabledAt } = this.#switchesIn(guildId);
    if (names.includes(name)) return Date.now();
    const at = enabledAt?.[name] ?? 0;
    // A time in the future was read from a clock that has been put right, and must hold nothing up.
    return at > Date.now() + ORDINARY_STEP_MS ? 0 : at;
  }

  /** Those of `games` that can be played in a server, or outside any. */
  leaveOut<Game>(guildId: string | null, games: Readonly<Record<string, Game>>): Record<string, Game> {
    const { names } = this.#switchesIn(guildId);
    return Object.fromEntries(Object.entries(games).filter(([name]) => !names.includes(name)));
  }

  set(guildId: string, name: string, isOff: boolean): void {
    const { names, enabledAt } = this.#switchesIn(guildId);
    if (names.includes(name) === isOff) return;
    this.#recent.delete(guildId);
    this.#database.onRollback(() => this.#recent.delete(guildId));
    this.#byServer.save(
      guildId,
      isOff
        ? { names: [...names, name], enabledAt }
        : { names: names.filter((other) => other !== name), enabledAt: { ...enabledAt, [name]: Date.now() } },
    );
  }

  #switchesIn(guildId: string | null): Switches {
    if (guildId === null) return { names: [] };
    const switches = this.#recent.get(guildId) ?? this.#byServer.get(guildId) ?? { names: [] };
    this.#recent.set(guildId, switches);
    return switches;
  }
}
