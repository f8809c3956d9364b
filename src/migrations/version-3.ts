/** Released in 1.2.0. */
export const VERSION_3 = `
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
`;
