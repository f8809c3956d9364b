const COUNT_NEW_SCORE = `
  INSERT INTO score_counts VALUES (new.board, new.guild_id, CAST(new.score AS INTEGER), 1)
    ON CONFLICT DO UPDATE SET players = players + 1;`;
const OLD_SCORE = 'board = old.board AND guild_id = old.guild_id AND whole = CAST(old.score AS INTEGER)';
const UNCOUNT_OLD_SCORE = `
  UPDATE score_counts SET players = players - 1 WHERE ${OLD_SCORE};
  DELETE FROM score_counts WHERE ${OLD_SCORE} AND players = 0;`;

/** Released in 1.1.0. */
export const VERSION_2 = `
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
`;
