import { report } from '../../games/battle/report/text/pt-BR.ts';
import { battle } from '../../games/battle/text/pt-BR.ts';
import { race } from '../../games/f1/text/pt-BR.ts';
import { pet } from '../../games/pet/text/pt-BR.ts';
import type { Text } from '../en/index.ts';
import { portuguese } from '../format.ts';
import { commands } from './commands.ts';
import { general, leaderboard, privacy } from './general.ts';
import { help } from './help.ts';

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
