export const LOGS = `
  -- Only a database that 1.3.0 made or upgraded has these copies. The position of the bot's first row says enough.
  DROP TABLE IF EXISTS inherited_logs;
`;
