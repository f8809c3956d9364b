export const SCORES = `
  -- When a score was reached decides no place, and only the order of those who share one.
  ALTER TABLE scores RENAME COLUMN tiebreak TO reached_at;
`;
