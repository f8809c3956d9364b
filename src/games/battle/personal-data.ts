import { basename } from 'node:path';
import type { PersonalData } from '../../community/game.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Database } from '../../storage/database.ts';
import type { BattleStore } from './store.ts';
import { battleText } from './text/index.ts';

const OWN_ROWS = 'log_rows JOIN nicknames USING (key) WHERE user_id = ?';
const OWN_NICKNAMES = 'nicknames LEFT JOIN nickname_guilds USING (key) WHERE user_id = ?';

export function battleData(database: Database, { latest, nicknames, journal }: BattleStore): PersonalData {
  return {
    count(userId, language) {
      const text = battleText[language].holdings;
      const [rows, owned] = [database.count(OWN_ROWS, userId), nicknames.ownedBy(userId)];
      return {
        savedGames: latest.get(userId) ? 1 : 0,
        others: [
          { count: rows, line: text.battles(rows) },
          { count: owned.length, line: text.nicknames(owned.map(escapeMarkdown)) },
        ],
      };
    },
    export: (userId) => ({
      battle: latest.get(userId) ?? null,
      nicknames: database.all(`SELECT nickname, guild_id AS guildId FROM ${OWN_NICKNAMES}`, userId),
      logRows: database.all(`SELECT nickname, text, written FROM ${OWN_ROWS}`, userId),
    }),
    files: (userId) =>
      nicknames
        .ownedBy(userId)
        .flatMap((nickname) => journal.find(nickname) ?? [])
        .map(({ path }) => ({ name: basename(path), path })),
    async eraseFiles(userId) {
      for (const nickname of nicknames.ownedBy(userId)) await journal.retract(nickname);
    },
    erase(userId) {
      latest.delete(userId);
      database.run('DELETE FROM nicknames WHERE user_id = ?', userId);
    },
  };
}
