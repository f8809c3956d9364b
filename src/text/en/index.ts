import { english } from '../format.ts';
import { battle } from './battle.ts';
import { commands } from './commands.ts';
import { general, leaderboard, privacy } from './general.ts';
import { help } from './help.ts';
import { pet } from './pet.ts';
import { race } from './race.ts';
import { report } from './report.ts';

export const en = {
  format: english,
  commands,
  general,
  pet,
  battle,
  report,
  race,
  leaderboard,
  privacy,
  help,
};

/** Every language has this type, so a missing line does not compile. */
export type Text = typeof en;
