export const RACES = `
  -- A sprint that is open cannot go on as a puzzle, so it gives its try back: its day leaves the end of its run.
  -- A Grand Prix keeps its entrants, and gives a new sprint to those who have no score.
  UPDATE sessions SET state = json_set(sessions.state, '$.tried', json((
      SELECT json_group_array(json(iif(value ->> 'lastDay' != open.day, value,
        json_object('lastDay', date(open.day, '-1 day'), 'length', (value ->> 'length') - 1))))
      FROM json_each(sessions.state, '$.tried') WHERE value ->> 'lastDay' != open.day OR value ->> 'length' > 1)))
    FROM (SELECT key AS user_id, state ->> 'day' AS day FROM sessions
      WHERE kind = 'f1-daily' AND state ->> 'kind' = 'daily' AND state ->> '$.race.end' IS NULL) AS open
    WHERE sessions.kind = 'f1-driver' AND sessions.key = open.user_id;
  DELETE FROM sessions WHERE kind IN ('f1-daily', 'f1-entry');

  -- The squares of an older strip meant something else, so such a finish keeps only its score and its streak.
  UPDATE sessions SET state = json_remove(state, '$.finish.strip') WHERE kind = 'f1-driver';

  UPDATE sessions SET state = json_remove(state, '$.openerId') WHERE kind = 'f1-grand-prix' AND state ->> 'openerId' = '';
`;
