import { today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import { Settings } from '../../storage/settings.ts';
import { closingTimeOf } from '../boards/championship.ts';

const SECRET = 'erasureSecret';

/**
 * The accounts that were erased today, which play unranked so that an erasure buys no second try and no fresh rating.
 * Each is known only by a keyed hash of its id and the day, which is kept until that day is finished.
 */
export class ErasedToday {
  readonly #marks: Documents<{ day: string }>;
  readonly #settings: Settings;

  constructor(database: Database) {
    this.#marks = new Documents(database, {
      name: 'erased-today',
      expiresAt: ({ day }) => closingTimeOf(day),
    });
    this.#settings = new Settings(database);
  }

  add(userId: string): void {
    this.#marks.save(this.#keyOf(userId, today()), { day: today() });
  }

  has(userId: string, day = today()): boolean {
    return (
      this.#settings.get(SECRET) !== undefined && this.#marks.get(this.#keyOf(userId, day)) !== undefined
    );
  }

  #keyOf(userId: string, day: string): string {
    return this.#settings.keyedHash(SECRET, `${day} ${userId}`).toString('base64url');
  }
}
