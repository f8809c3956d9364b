/** Released in 1.0.0. */
export const VERSION_1 = `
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
`;
