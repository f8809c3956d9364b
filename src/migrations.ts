import { today } from './calendar.ts';
import { copyInheritedLogs } from './games/battle/log/migration.ts';
import type { Migration } from './storage/open.ts';

const COUNT_NEW_SCORE = `
  INSERT INTO score_counts VALUES (new.board, new.guild_id, CAST(new.score AS INTEGER), 1)
    ON CONFLICT DO UPDATE SET players = players + 1;`;
const OLD_SCORE = 'board = old.board AND guild_id = old.guild_id AND whole = CAST(old.score AS INTEGER)';
const UNCOUNT_OLD_SCORE = `
  UPDATE score_counts SET players = players - 1 WHERE ${OLD_SCORE};
  DELETE FROM score_counts WHERE ${OLD_SCORE} AND players = 0;`;

/**
 * The schema's version is the number of steps applied. A released step is never edited: a change to the
 * tables, or to the JSON in a `state` column, is a new step.
 */
export const MIGRATIONS: readonly Migration[] = [
  `
  -- Each user's latest pet, battle and race, open or finished.
  CREATE TABLE sessions (
    user_id TEXT NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
  );

  CREATE TABLE graves (
    id INTEGER PRIMARY KEY,
    user_id TEXT NOT NULL,
    name_key TEXT NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (user_id, name_key)
  );

  CREATE TABLE nicknames (
    key TEXT NOT NULL PRIMARY KEY,
    nickname TEXT NOT NULL,
    user_id TEXT NOT NULL
  );
  CREATE INDEX nicknames_by_user ON nicknames (user_id);

  CREATE TABLE nickname_guilds (
    key TEXT NOT NULL REFERENCES nicknames ON DELETE CASCADE,
    guild_id TEXT NOT NULL,
    PRIMARY KEY (key, guild_id)
  ) WITHOUT ROWID;
  CREATE INDEX nicknames_by_guild ON nickname_guilds (guild_id);

  -- Every row that the bot owes to a CSV log or has written there. position and bytes (hex) are its append.
  CREATE TABLE log_rows (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL REFERENCES nicknames ON DELETE CASCADE,
    text TEXT NOT NULL,
    position INTEGER,
    bytes TEXT,
    written INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX log_rows_by_log ON log_rows (key, written);

  -- guild_id is empty for a direct message. Of two equal scores, the lower tiebreak ranks higher.
  CREATE TABLE scores (
    user_id TEXT NOT NULL,
    board TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    PRIMARY KEY (user_id, board, guild_id)
  ) WITHOUT ROWID;
  CREATE INDEX scores_by_rank ON scores (board, guild_id, score DESC, tiebreak, user_id);
  `,
  `
  -- A session's key is a user, a server, a channel or a match, as its kind decides.
  ALTER TABLE sessions RENAME TO sessions_by_user;
  CREATE TABLE sessions (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    state TEXT NOT NULL,
    expires_at INTEGER,
    due_at INTEGER,
    PRIMARY KEY (kind, key)
  );
  CREATE INDEX sessions_by_expiry ON sessions (expires_at) WHERE expires_at IS NOT NULL;
  CREATE INDEX sessions_by_deadline ON sessions (kind, due_at) WHERE due_at IS NOT NULL;
  INSERT INTO sessions SELECT game, user_id, state, NULL, NULL FROM sessions_by_user;
  DROP TABLE sessions_by_user;

  -- The users who appear in a session that is not keyed by one user.
  CREATE TABLE participants (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    user_id TEXT NOT NULL,
    PRIMARY KEY (kind, key, user_id),
    FOREIGN KEY (kind, key) REFERENCES sessions ON DELETE CASCADE
  ) WITHOUT ROWID;
  CREATE INDEX participants_by_user ON participants (user_id, kind);

  CREATE INDEX graves_by_user ON graves (user_id);

  -- A board is now named alone for all time, or with a day or a month. games counts the results added up in a row.
  ALTER TABLE scores ADD COLUMN games INTEGER NOT NULL DEFAULT 0;

  -- How many players have each whole score, so that a place is a short sum and not a count of everyone above.
  CREATE TABLE score_counts (
    board TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    whole INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, guild_id, whole)
  ) WITHOUT ROWID;
  INSERT INTO score_counts SELECT board, guild_id, score, count(*) FROM scores GROUP BY board, guild_id, score;
  CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN ${COUNT_NEW_SCORE} END;
  CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN ${UNCOUNT_OLD_SCORE} END;
  CREATE TRIGGER score_changed AFTER UPDATE OF score ON scores BEGIN ${COUNT_NEW_SCORE} ${UNCOUNT_OLD_SCORE} END;

  CREATE TABLE trophies (
    user_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    trophy TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id, trophy)
  ) WITHOUT ROWID;

  -- Everyone with a game or a result in a server. Their name is null until they next use the bot there.
  CREATE TABLE members (
    guild_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    name TEXT,
    PRIMARY KEY (user_id, guild_id)
  ) WITHOUT ROWID;
  INSERT INTO members
    SELECT guild_id, user_id, NULL FROM scores
    UNION SELECT coalesce(state ->> 'guildId', ''), key, NULL FROM sessions;

  CREATE TABLE bans (
    guild_id TEXT NOT NULL,
    user_id TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
  ) WITHOUT ROWID;
  CREATE INDEX bans_by_user ON bans (user_id);

  -- A daily race no longer takes the place of a classic one. The dailies driven so far count towards a streak.
  UPDATE sessions SET kind = 'f1-daily' WHERE kind = 'f1' AND state ->> '$.race.mode' = 'daily';
  WITH days AS (SELECT DISTINCT user_id, substr(board, 7) AS day FROM scores WHERE board GLOB 'daily:*' AND score > 0),
    runs AS (SELECT *, julianday(day) - row_number() OVER (PARTITION BY user_id ORDER BY day) AS run FROM days)
  INSERT OR REPLACE INTO sessions (kind, key, state)
    SELECT 'f1-driver', user_id,
      json_object('streak', json_object('lastDay', max(day), 'length', count(*), 'guildId', NULL, 'lengthThere', 0))
    FROM runs GROUP BY user_id, run ORDER BY max(day);

  CREATE TABLE settings (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  `,
  `
  -- A driver's tries and scoring days are lists of runs. A patch leaves out the keys whose value is null.
  UPDATE sessions SET state = json_patch(state, json_object(
      'triedOn', NULL,
      'streak', NULL,
      'tried', iif(state ->> 'triedOn' IS NULL, NULL,
        json_array(json_object('lastDay', state ->> 'triedOn', 'length', 1))),
      'scored', iif(state ->> 'streak' IS NULL, NULL,
        json_array(json_object('lastDay', state ->> '$.streak.lastDay', 'length', state ->> '$.streak.length')))))
    WHERE kind = 'f1-driver';

  -- A race has one kind, in place of a mode, a use and a rank that could disagree.
  UPDATE sessions SET state = json_remove(json_patch(state, json_object(
      'kind', CASE coalesce(state ->> '$.sprint.use', state ->> '$.race.mode')
        WHEN 'daily' THEN iif(state ->> 'ranked', 'daily', 'dailyPractice')
        ELSE coalesce(state ->> '$.sprint.use', state ->> '$.race.mode') END,
      'grandPrixId', state ->> '$.sprint.grandPrixId',
      'streak', state ->> '$.sprint.streak')),
    '$.ranked', '$.sprint.use', '$.sprint.grandPrixId', '$.sprint.endsAt', '$.sprint.streak')
    WHERE kind IN ('f1', 'f1-daily', 'f1-entry');

  -- Of two equal scores, the one that stopped less far short of the end ranks higher. Older results keep their order.
  ALTER TABLE scores ADD COLUMN shortfall INTEGER NOT NULL DEFAULT 0;
  DROP INDEX scores_by_rank;
  CREATE INDEX scores_by_rank ON scores (board, guild_id, score DESC, shortfall, tiebreak, user_id);
  -- Without the outer json(), some versions of SQLite take a subquery's list for a string.
  UPDATE sessions SET state = json_set(state, '$.entrants', json((
      SELECT json_group_array(json(iif(value ->> 'result' IS NULL, value, json_set(value, '$.result.shortfall', 0))))
      FROM json_each(state, '$.entrants'))))
    WHERE kind = 'f1-grand-prix';

  -- A Grand Prix knows its channel.
  UPDATE sessions SET state = json_set(state, '$.channelId', coalesce((
      SELECT channel.key FROM sessions AS channel
      WHERE channel.kind = 'f1-channel' AND channel.state ->> 'id' = sessions.key), ''))
    WHERE kind = 'f1-grand-prix';

  -- The dailies driven so far count towards their server's streak.
  WITH days AS (SELECT DISTINCT guild_id, substr(board, 7) AS day FROM scores
      WHERE board GLOB 'daily:????-??-??' AND score > 0 AND guild_id != ''),
    runs AS (SELECT *, julianday(day) - row_number() OVER (PARTITION BY guild_id ORDER BY day) AS run FROM days)
  INSERT OR REPLACE INTO sessions (kind, key, state)
    SELECT 'f1-server', guild_id, json_object('scored', json_array(json_object('lastDay', max(day), 'length', count(*))))
    FROM runs GROUP BY guild_id, run ORDER BY max(day);
  `,
  (database, folder) => {
    database.exec(`
  -- What a log held before the bot first added to it. A log that the bot began has no row here.
  CREATE TABLE inherited_logs (key TEXT NOT NULL PRIMARY KEY REFERENCES nicknames ON DELETE CASCADE, bytes BLOB NOT NULL);

  -- The erasures that are still owed to files. Whose an older one was is no longer known, so it gets the id 0.
  CREATE TABLE erasures (id INTEGER PRIMARY KEY, user_id TEXT NOT NULL);
  INSERT INTO erasures (user_id) SELECT '0' FROM settings WHERE name = 'erasureOwedToFiles';
  DELETE FROM settings WHERE name = 'erasureOwedToFiles';
  UPDATE nicknames SET user_id = 'erased:0' WHERE user_id = '';
  UPDATE log_rows SET written = written - 2 WHERE written >= 2;

  -- A battle belongs to the day on which it began. For one that is open now, that is taken to be today.
  UPDATE sessions SET state = json_set(state, '$.day', '${today()}') WHERE kind = 'battle';

  -- Equal figures share a place, so nothing ranks by distance, and a rating is the whole number that it was shown as.
  DROP INDEX scores_by_rank;
  ALTER TABLE scores DROP COLUMN shortfall;
  UPDATE scores SET score = round(score) WHERE score != round(score);
  CREATE INDEX scores_by_rank ON scores (board, guild_id, score DESC, tiebreak, user_id);

  ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

  -- A sprint with a clock cannot go on by turns, so an open one gives its try back: its day leaves the end of its run.
  -- A Grand Prix keeps its entrants, and gives a new sprint to those who have no score.
  UPDATE sessions SET state = json_set(sessions.state, '$.tried', json((
      SELECT json_group_array(json(iif(value ->> 'lastDay' != open.day, value,
        json_object('lastDay', date(open.day, '-1 day'), 'length', (value ->> 'length') - 1))))
      FROM json_each(sessions.state, '$.tried') WHERE value ->> 'lastDay' != open.day OR value ->> 'length' > 1)))
    FROM (SELECT key AS user_id, state ->> 'day' AS day FROM sessions
      WHERE kind = 'f1-daily' AND state ->> 'kind' = 'daily' AND state ->> '$.race.end' IS NULL) AS open
    WHERE sessions.kind = 'f1-driver' AND sessions.key = open.user_id;
  DELETE FROM sessions WHERE kind IN ('f1-daily', 'f1-entry');
  UPDATE sessions SET state = json_set(state, '$.phase', replace(state ->> 'phase', 'extraTime', 'racing'), '$.entrants', json((
      SELECT json_group_array(json_patch('{}', json_object('userId', value ->> 'userId', 'score', value ->> '$.result.score')))
      FROM json_each(state, '$.entrants'))))
    WHERE kind = 'f1-grand-prix';

  -- No race is timed any more, and a channel lists its Grands Prix in one place.
  UPDATE sessions SET state = json_remove(state, '$.day', '$.drivenMs', '$.lastTickMs') WHERE kind = 'f1';
  UPDATE sessions SET state = json_remove(state, '$.finish.timeMs') WHERE kind = 'f1-driver';
  UPDATE sessions SET state = json_object('until', state ->> 'until', 'ids', json((
      SELECT json_group_array(id) FROM (SELECT state ->> 'id' AS id UNION ALL SELECT value FROM json_each(state, '$.earlier')))))
    WHERE kind = 'f1-channel';

  -- A finished duel has whole ratings too, or says why it moved none.
  UPDATE sessions SET state = json_set(state, '$.settlement.ratings', json((
      SELECT json_group_object(key, json_object('before', round(value ->> 'before'), 'after', round(value ->> 'after')))
      FROM json_each(state, '$.settlement.ratings'))))
    WHERE kind = 'duel' AND state ->> '$.settlement.ratings' IS NOT NULL;
  UPDATE sessions SET state = json_insert(state, '$.settlement.unrated',
      iif(state ->> 'guildId' IS NULL, 'noServer', 'enoughToday'))
    WHERE kind = 'duel' AND state ->> '$.settlement.tally' IS NOT NULL AND state ->> '$.settlement.ratings' IS NULL;
  `);
    copyInheritedLogs(database, folder);
  },
];
