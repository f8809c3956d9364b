import type { Source } from '../../discord/uploads.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import type { Language } from '../../text/languages.ts';
import type { Game } from '../game.ts';
import { communityText } from '../text/index.ts';

/** Counts, exports and erases what all the games hold about a user. */
export class Privacy {
  readonly #folder: DataFolder;
  readonly #games: readonly Game[];

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.#folder = folder;
    this.#games = games;
  }

  /** A line for each kind of thing that is stored. None means that there is nothing. */
  describe(userId: string, language: Language): string[] {
    const text = communityText[language].privacy;
    const holdings = this.#games.map(({ personalData }) => personalData.count(userId, language));
    const games = holdings.reduce((sum, { savedGames }) => sum + savedGames, 0);
    const results = this.#folder.database.count('scores WHERE user_id = ?', userId);
    return [
      { count: games, line: text.savedGames(games) },
      ...holdings.flatMap(({ others = [] }) => others),
      { count: results, line: text.results(results) },
    ].flatMap(({ count, line }) => (count > 0 ? line : []));
  }

  export(userId: string): Source[] {
    const parts = this.#games.map(({ personalData }) => personalData.export(userId));
    const sql = 'SELECT board, guild_id AS guildId, score, tiebreak FROM scores WHERE user_id = ?';
    const json = Object.assign({ userId }, ...parts, { scores: this.#folder.database.all(sql, userId) });
    return [
      { name: 'fliperama.json', data: Buffer.from(JSON.stringify(json, null, 2)) },
      ...this.#games.flatMap(({ personalData }) => personalData.files?.(userId) ?? []),
    ];
  }

  async erase(userId: string): Promise<void> {
    const { database } = this.#folder;
    for (const { personalData } of this.#games) await personalData.eraseFiles?.(userId);
    database.transaction(() => {
      for (const { personalData } of this.#games) personalData.erase(userId);
      database.run('DELETE FROM scores WHERE user_id = ?', userId);
    });
    // secure_delete zeroes deleted rows, but not copies that were left behind when a page was split.
    database.exec('VACUUM');
    if (!this.#folder.checkpoint())
      throw new Error('Another program is reading the database, which keeps old pages alive');
  }
}
