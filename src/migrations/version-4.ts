import { today } from '../calendar.ts';
import type { Migration } from '../storage/open.ts';

/** Released in 1.3.0, where it also made the table `inherited_logs`, which the fifth step drops. */
export const VERSION_4: Migration = (database) => {
  database.exec(`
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
};
