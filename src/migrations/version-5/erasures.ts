export const ERASURES = `
  UPDATE settings SET name = 'isScrubDue' WHERE name = 'scrubDueSince';

  -- The number of the newest backup that is older than an erasure, or 0 once no backup is owed its marker.
  ALTER TABLE erasures ADD COLUMN newest_backup INTEGER NOT NULL DEFAULT 0;
`;
