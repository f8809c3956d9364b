import { otherSide, type Side } from './bout.ts';
import { Duel, type DuelState } from './duel.ts';
import { BOUTS_TO_WIN } from './position.ts';

/** How many potions a feint must draw from the other side. */
export const FEINT_POTIONS = 3;

export const FEATS = ['comeback', 'feint', 'rout'] as const;
export type Feat = (typeof FEATS)[number];

const TESTS: Record<Feat, (duel: DuelState, winner: Side) => boolean> = {
  comeback: ({ bouts }, winner) => bouts[0]?.winner !== winner,
  feint: ({ bouts }, winner) =>
    bouts
      .slice(0, BOUTS_TO_WIN)
      .some(
        ({ choices }) => choices[winner].potions === 0 && choices[otherSide(winner)].potions >= FEINT_POTIONS,
      ),
  rout: ({ opponent, bouts }) => opponent === 'monsters' && bouts.length === BOUTS_TO_WIN,
};

/** What `side` achieved. Every feat needs a duel that was fought to its end and won. */
export function featsOf(duel: DuelState, side: Side): Feat[] {
  if (duel.forfeit || new Duel(duel).winner !== side) return [];
  return FEATS.filter((feat) => TESTS[feat](duel, side));
}
