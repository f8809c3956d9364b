// Written by `npx tsx bench/solve-openings.ts`, and solved again by a test. An opening takes long enough
// to hold up other players, while any later position is solved when it is reached.

import type { Equilibrium } from './equilibrium.ts';
import type { Opponent } from './position.ts';

export const OPENINGS: Record<Opponent, Equilibrium> = {
  player: {
    chance: 0.5000000013660654,
    strategy: [
      { fighter: 'warrior', potions: 4, share: 0.2491925087540375 },
      { fighter: 'barbarian', potions: 0, share: 0.16015130919924347 },
      { fighter: 'barbarian', potions: 2, share: 0.280998613595007 },
      { fighter: 'barbarian', potions: 3, share: 0.14488699427556506 },
      { fighter: 'paladin', potions: 0, share: 0.16477057417614716 },
    ],
  },
  monsters: {
    chance: 0.5812366495170274,
    strategy: [
      { fighter: 'undead', potions: 0, share: 0.3120527818055828 },
      { fighter: 'orc', potions: 1, share: 0.12741816740650358 },
      { fighter: 'orc', potions: 2, share: 0.12513255309108756 },
      { fighter: 'orc', potions: 3, share: 0.21289444402620736 },
      { fighter: 'kobold', potions: 2, share: 0.2225020536706187 },
    ],
  },
};
