import type { Game, Services } from '../community/game.ts';
import type { Eraser } from '../community/privacy/eraser.ts';
import { openBattle } from './battle/index.ts';
import { openDuel } from './duel/index.ts';
import { openF1 } from './f1/index.ts';
import { openMascot } from './mascot/index.ts';
import { openPet } from './pet/index.ts';

/** Every game, in the order in which players are shown them. */
const OPENERS = {
  pet: openPet,
  battle: openBattle,
  duel: openDuel,
  f1: openF1,
  mascot: openMascot,
} satisfies Record<string, (services: Services) => Game>;

export type Games = { readonly [Name in keyof typeof OPENERS]: ReturnType<(typeof OPENERS)[Name]> };

/** What the commands work with. */
export interface Arcade extends Services {
  readonly games: Games;
  readonly eraser: Eraser;
}

export function openGames(services: Services): Games {
  return Object.fromEntries(Object.entries(OPENERS).map(([name, open]) => [name, open(services)])) as Games;
}

export const listOf = (games: Games): Game[] => Object.values(games);
