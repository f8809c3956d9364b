import { report } from '../../games/battle/report/text/en.ts';
import { battle } from '../../games/battle/text/en.ts';
import { race } from '../../games/f1/text/en.ts';
import { pet } from '../../games/pet/text/en.ts';
import { english } from '../format.ts';
import { commands } from './commands.ts';
import { general, leaderboard, privacy } from './general.ts';
import { help } from './help.ts';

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
