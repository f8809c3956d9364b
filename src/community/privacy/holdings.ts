// What is stored about a user, counted for the question before an erasure and written out for an export.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Source } from '../../discord/uploads.ts';
import type { Language } from '../../text/languages.ts';
import type { Game, Services } from '../game.ts';
import { communityText } from '../text/index.ts';

/** A long list in an export. It is read from the database a page at a time, and others are served in between. */
export class PagedList<Row extends { id: number }> {
  readonly #pageAfter: (id: number) => Row[];
  readonly #toJson: (row: Row) => unknown;

  /** `pageAfter` gives a few hundred rows with a higher id, in the order of their ids. */
  constructor(pageAfter: (id: number) => Row[], toJson: (row: Row) => unknown) {
    this.#pageAfter = pageAfter;
    this.#toJson = toJson;
  }

  async *json(): AsyncGenerator<Buffer> {
    let opening = '[';
    for (let page = this.#pageAfter(0); page.length > 0; page = this.#pageAfter(page.at(-1)?.id ?? 0)) {
      yield Buffer.from(opening + page.map((row) => `\n    ${JSON.stringify(this.#toJson(row))}`).join(','));
      opening = ',';
      await yieldToOthers();
    }
    yield Buffer.from(opening === '[' ? '[]' : '\n  ]');
  }
}

async function* toJson(parts: Record<string, unknown>): AsyncGenerator<Buffer> {
  let opening = '{';
  for (const [key, value] of Object.entries(parts)) {
    yield Buffer.from(`${opening}\n  ${JSON.stringify(key)}: `);
    if (value instanceof PagedList) yield* value.json();
    else yield Buffer.from(JSON.stringify(value ?? null, null, 2).replaceAll('\n', '\n  '));
    opening = ',';
  }
  yield Buffer.from('\n}\n');
}

/** A line for each kind of thing that an erasure would take. None means that there is nothing. */
export function listHoldings(
  { database, members }: Services,
  games: readonly Game[],
  userId: string,
  language: Language,
): string[] {
  const text = communityText[language].privacy;
  const holdings = games.map(({ personalData }) => personalData.count(userId, language));
  const saved = holdings.reduce((sum, { savedGames }) => sum + savedGames, 0);
  const results = database.count('scores WHERE user_id = ?', userId);
  const trophies = database.count('trophies WHERE user_id = ?', userId);
  const names = members.namesOf(userId).length;
  return [
    { count: saved, line: text.savedGames(saved) },
    ...holdings.flatMap(({ others = [] }) => others),
    { count: results, line: text.results(results) },
    { count: trophies, line: text.trophies(trophies) },
    { count: names, line: text.names(names) },
  ].flatMap(({ count, line }) => (count > 0 ? line : []));
}

export function exportHoldings(
  { database, members }: Services,
  games: readonly Game[],
  userId: string,
): Source[] {
  const select = (columns: string, table: string): object[] =>
    database.all(`SELECT guild_id AS guildId, ${columns} FROM ${table} WHERE user_id = ?`, userId);
  const parts = Object.assign({ userId }, ...games.map(({ personalData }) => personalData.export(userId)), {
    scores: select('board, score, reached_at AS reachedAt, games', 'scores'),
    trophies: select('trophy, day', 'trophies'),
    names: members.namesOf(userId),
    bans: members.bansOf(userId),
  });
  return [
    { name: 'fliperama.json', read: () => toJson(parts) },
    ...games.flatMap(({ personalData }) => personalData.files?.(userId) ?? []),
  ];
}
