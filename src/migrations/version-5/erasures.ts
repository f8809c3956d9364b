export const ERASURES = `
  UPDATE settings SET name = 'isScrubDue' WHERE name = 'scrubDueSince';
`;
