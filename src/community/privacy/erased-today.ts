import { shiftDay, startOf, today } from '../../calendar.ts';
import type { Database } from '../../storage/database.ts';
import { Documents } from '../../storage/documents.ts';
import { Settings } from '../../storage/settings.ts';

const SECRET = 'erasureSecret';

/**
 * The accounts that were erased today, which play unranked so that an erasure buys no second try and no fresh rating.
 * Each is known only by a keyed hash of its id and the day.
 */
export class ErasedToday {
  readonly #marks: Documents<{ day: string }>;
  readonly #settings: Settings;

  constructor(database: Database) {
    this.#marks = new Documents(database, {
      name: 'erased-today',
      expiresAt: ({ day }) => startOf(shiftDay(day, 1)),
    });
    this.#settings = new Settings(database);
  }

  add(userId: string): void {
    this.#marks.save(this.#keyOf(userId), { day: today() });
  }

  has(userId: string): boolean {
    return this.#settings.get(SECRET) !== undefined && this.#marks.get(this.#keyOf(userId)) !== undefined;
  }

  #keyOf(userId: string): string {
    return this.#settings.keyedHash(SECRET, `${today()} ${userId}`).toString('base64url');
  }
}
