import type { Command } from '../src/discord/command.ts';
import type { Arcade } from '../src/games/index.ts';
import { arcadeCommand } from './arcade.ts';
import { battleCommand } from './battle.ts';
import { duelCommand } from './duel.ts';
import { f1Command } from './f1.ts';
import { helpCommand } from './help.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { mascotCommand } from './mascot.ts';
import { petCommand } from './pet.ts';
import { privacyCommand } from './privacy.ts';
import { profileCommand } from './profile.ts';
import { reportCommand } from './report.ts';

export const COMMANDS: readonly ((arcade: Arcade) => Command)[] = [
  petCommand,
  battleCommand,
  reportCommand,
  duelCommand,
  f1Command,
  mascotCommand,
  leaderboardCommand,
  profileCommand,
  helpCommand,
  privacyCommand,
  arcadeCommand,
];
