// What a game is handed, and what it declares in return. The rest of the bot knows a game by nothing else.
import type { Dice } from '../dice.ts';
import type { Button } from '../discord/message.ts';
import type { Source } from '../discord/uploads.ts';
import type { Logger } from '../logger.ts';
import type { Database } from '../storage/database.ts';
import type { Language } from '../text/languages.ts';
import type { Board } from './boards/board.ts';
import type { Results } from './boards/results.ts';
import type { Scores } from './boards/scores.ts';

export interface Services {
  readonly database: Database;
  readonly dataDir: string;
  readonly dice: Dice;
  readonly logger: Logger;
  /** The time between the ticks of a game that has a clock. */
  readonly tickMs: number;
  readonly results: Results;
  readonly scores: Scores;
}

export interface HelpEntry {
  readonly emoji: string;
  readonly colour: number;
  readonly title: string;
  readonly rules: readonly string[];
  /** The first starts the game. Any others start its variants. */
  readonly buttons: readonly Button[];
}

/** How much a game holds about a user, for the question that comes before an erasure. */
export interface Holdings {
  readonly savedGames: number;
  /** Whatever else there is, each with its line in the question. */
  readonly others?: readonly { readonly count: number; readonly line: string }[];
}

export interface PersonalData {
  count(userId: string, language: Language): Holdings;
  /** The game's keys in the export's JSON. */
  export(userId: string): Record<string, unknown>;
  /** What goes with the JSON. */
  files?(userId: string): Source[];
  /** Comes before `erase`, so that the database still knows whose they are if it fails. */
  eraseFiles?(userId: string): Promise<void>;
  erase(userId: string): void;
}

export interface Game {
  help(language: Language): HelpEntry;
  readonly boards: readonly Board[];
  readonly personalData: PersonalData;
  /** What to tell a player whose request ended in one of this game's errors. Undefined for any other error. */
  explain?(error: unknown, language: Language): string | undefined;
  /** Presses from this shard cannot arrive until it is back. */
  gatewayDropped?(shard: number): void;
  /** Saves whatever is only in memory, before the database closes. */
  stop?(): Promise<void>;
}
