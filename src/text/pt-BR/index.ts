import type { Text } from '../en/index.ts';
import { portuguese } from '../format.ts';
import { battle } from './battle.ts';
import { commands } from './commands.ts';
import { general, leaderboard, privacy } from './general.ts';
import { help } from './help.ts';
import { pet } from './pet.ts';
import { race } from './race.ts';
import { report } from './report.ts';

export const ptBR: Text = {
  format: portuguese,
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
