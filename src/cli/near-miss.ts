/** What other bots and their tutorials call our settings. */
const OTHER_NAMES: Partial<Record<string, string[]>> = {
  DISCORD_TOKEN: ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN'],
  DISCORD_GUILD_ID: ['GUILD_ID', 'SERVER_ID', 'DISCORD_SERVER_ID'],
  DATA_DIR: ['DATA_DIRECTORY', 'DATA_FOLDER', 'DATA_PATH'],
  TZ: ['TIME_ZONE'],
};
/** A shorter name is one slip away from too many others. */
const SHORTEST_MISTYPED = 7;

const lettersOf = (name: string): string => name.toUpperCase().replace(/[^A-Z\d]/g, '');

/** Two names have one of these in common if a letter was dropped, added, changed or swapped with the next. */
const withOneLetterLess = (letters: string): string[] =>
  Array.from({ length: letters.length + 1 }, (_, at) => letters.slice(0, at) + letters.slice(at + 1));

/** Whether somebody who typed this name probably meant that setting. */
export function isNearMiss(typed: string, setting: string): boolean {
  const letters = lettersOf(typed);
  if ([setting, ...(OTHER_NAMES[setting] ?? [])].map(lettersOf).includes(letters)) return typed !== setting;
  if (setting.length < SHORTEST_MISTYPED) return false;
  const slips = withOneLetterLess(lettersOf(setting));
  return withOneLetterLess(letters).some((slip) => slips.includes(slip));
}
