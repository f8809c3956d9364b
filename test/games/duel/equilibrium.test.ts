import { expect, test } from 'vitest';
import { chanceAfter, solvePosition } from '../../../src/games/duel/rules/equilibrium.ts';
import { OPENINGS } from '../../../src/games/duel/rules/openings.ts';
import { legalChoices, openingAgainst } from '../../../src/games/duel/rules/position.ts';
import { choice, duelAfter } from './duels.ts';

const meanOver = (strategy, worth) =>
  strategy.reduce((sum, { share, ...reply }) => sum + share * worth(reply), 0);

test.each([
  ['player', 0.5],
  ['monsters', 0.5812],
])('the stored opening against the %s is what the solver finds, and is worth %d', (opponent, chance) => {
  const solved = solvePosition(openingAgainst(opponent));
  expect(solved.chance).toBeCloseTo(chance, 4);
  expect(OPENINGS[opponent]).toEqual({
    chance: expect.closeTo(solved.chance, 7),
    strategy: solved.strategy.map((entry) => ({ ...entry, share: expect.closeTo(entry.share, 6) })),
  });
});

test.each([
  ['barbarian:3 > warrior:0', 0.5359],
  ['paladin:0 < barbarian:4', 0.7955],
  ['barbarian:2 < kobold:3', 0.4798],
])('after %s the challenger wins %d with best play', (bout, chance) => {
  expect(duelAfter(bout).winChance).toBeCloseTo(chance, 4);
});

test('giving the Barbarian every potion at once wins 27% against the monsters', () => {
  const allIn = (rival) =>
    chanceAfter(openingAgainst('monsters'), { challenger: choice('barbarian:6'), rival });
  expect(meanOver(OPENINGS.monsters.strategy, allIn)).toBeCloseTo(0.27, 2);
});

test("before any second bout, the monsters could not do better even against the player's best play", () => {
  const opening = openingAgainst('monsters');
  const written = (team) => legalChoices(team).map(({ fighter, potions }) => `${fighter}:${potions}`);
  const bouts = written(opening.challenger).flatMap((own) =>
    written(opening.rival).flatMap((reply) => [`${own} > ${reply}`, `${own} < ${reply}`]),
  );
  for (const bout of bouts) {
    const { challenger, rival } = duelAfter(bout).position;
    // What each side can guarantee adds up to 1 only if both strategies are the best there are.
    const chances = [
      solvePosition({ challenger, rival }),
      solvePosition({ challenger: rival, rival: challenger }),
    ];
    expect(chances[0].chance + chances[1].chance).toBeCloseTo(1, 6);
  }
});
