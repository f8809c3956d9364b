import type { PersonalData } from '../../community/game.ts';
import { PagedList } from '../../community/privacy/holdings.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Database } from '../../storage/database.ts';
import type { BattleStore } from './store.ts';
import { battleText } from './text/index.ts';

const OWN_NICKNAMES = 'nicknames LEFT JOIN nickname_guilds USING (key) WHERE user_id = ?';
const OWN_ROWS = 'log_rows WHERE key IN (SELECT key FROM nicknames WHERE user_id = ?)';
// Naming the values of `written` lets the index give each page in order.
const PAGE_OF_ROWS = `SELECT id, (SELECT nickname FROM nicknames WHERE key = log_rows.key) AS nickname, text, written
  FROM ${OWN_ROWS} AND written IN (0, 1) AND id > ? ORDER BY id LIMIT 500`;

export function battleData(
  database: Database,
  { latest, nicknames, logs, journal }: BattleStore,
): PersonalData {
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
      battle: latest.get(userId),
      nicknames: database.all(`SELECT nickname, guild_id AS guildId FROM ${OWN_NICKNAMES}`, userId),
      logRows: new PagedList(
        (after) => database.all<{ id: number }>(PAGE_OF_ROWS, userId, after),
        ({ id: _, ...row }) => row,
      ),
    }),
    files: (userId) =>
      nicknames.ownedBy(userId).flatMap((nickname) => {
        journal.flush(nickname);
        return logs.ownersPart(nickname) ?? [];
      }),
    erase(userId) {
      latest.delete(userId);
      nicknames.disown(userId);
    },
    /** One log that is out of reach holds up no other. */
    async finishErasure(userId, onSetAside) {
      const failures: unknown[] = [];
      for (const nickname of nicknames.takenFrom(userId)) {
        await logs.erase(nickname, onSetAside).then(
          () => nicknames.free(nickname),
          (error: unknown) => failures.push(error),
        );
      }
      if (failures.length > 0) throw failures[0];
    },
  };
}
