import { type ClassId, MONSTER_IDS } from '../../../src/games/battle/rules/classes.ts';
import type { Bout, Choice } from '../../../src/games/duel/rules/bout.ts';
import { Duel } from '../../../src/games/duel/rules/duel.ts';

export function choice(written: string): Choice {
  const [fighter, potions] = written.split(':');
  return { fighter: fighter as ClassId, potions: Number(potions) };
}

/** A duel whose bouts are written as `barbarian:4 > warrior:2`, with the challenger on the left. */
export function duelAfter(...written: string[]): Duel {
  const bouts = written.map((line): Bout => {
    const [challenger = '', sign, rival = ''] = line.split(' ');
    const choices = { challenger: choice(challenger), rival: choice(rival) };
    return { choices, rounds: 1, hits: [], winner: sign === '>' ? 'challenger' : 'rival' };
  });
  const monsters = MONSTER_IDS.some((id) => id === bouts[0]?.choices.rival.fighter);
  return new Duel({ opponent: monsters ? 'monsters' : 'player', bouts });
}
