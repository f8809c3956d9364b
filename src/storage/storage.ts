import { Scores } from '../community/boards/scores.ts';
import { Journal } from '../games/battle/log/journal.ts';
import { Nicknames } from '../games/battle/nicknames.ts';
import { Graveyard } from '../games/pet/graveyard.ts';
import type { Logger } from '../logger.ts';
import { lockFolder, openDatabase } from './open.ts';
import type { BattleSession, PetSession, RaceSession } from './saved.ts';
import { Sessions, SessionTable } from './sessions.ts';
import type { Database } from './sqlite.ts';

/** All that is kept in the data folder, which one process holds at a time. */
export class Storage {
  readonly database: Database;
  readonly pets: Sessions<PetSession>;
  readonly battles: Sessions<BattleSession>;
  readonly races: SessionTable<RaceSession>;
  readonly graveyard: Graveyard;
  readonly nicknames: Nicknames;
  readonly journal: Journal;
  readonly scores: Scores;
  readonly #lock: Database;

  constructor(folder: string, logger: Logger) {
    this.#lock = lockFolder(folder);
    try {
      this.database = openDatabase(folder);
    } catch (error) {
      this.#lock.close();
      throw error;
    }
    const { database } = this;
    this.pets = new Sessions(database, 'pet');
    this.battles = new Sessions(database, 'battle');
    this.races = new SessionTable(database, 'f1');
    this.graveyard = new Graveyard(database);
    this.nicknames = new Nicknames(database, folder);
    this.journal = new Journal(database, folder, logger);
    this.scores = new Scores(database);
    this.journal.flushAll();
  }

  /** Moves the write-ahead log into the database, and empties it. False if a reader, such as a backup, is in the way. */
  checkpoint(): boolean {
    return this.database.value('PRAGMA wal_checkpoint(TRUNCATE)') === 0;
  }

  close(): void {
    try {
      this.checkpoint();
    } finally {
      this.database.close();
      this.#lock.close();
    }
  }
}
