import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../../src/dice.ts';
import { boutChance, playBout } from '../../../src/games/duel/rules/bout.ts';
import { Duel, IllegalMoveError } from '../../../src/games/duel/rules/duel.ts';
import { featsOf } from '../../../src/games/duel/rules/feats.ts';
import { pointsWon } from '../../../src/games/duel/rules/rating.ts';
import { scripted } from '../../support/dice.ts';
import { choice, duelAfter } from './duels.ts';

describe('a bout', () => {
  test.each([
    ['warrior', 'barbarian', [0.0696, 0.3189, 0.5087, 0.6814, 0.9016]],
    ['barbarian', 'paladin', [0.6133, 0.9436, 0.9843, 0.9964, 0.9999]],
    ['paladin', 'kobold', [0, 0.0019, 0.0166, 0.1018, 0.71]],
  ])('%s against %s has exact odds, from 2 potions behind to 4 ahead', (first, second, chances) => {
    const odds = [0, 2, 3, 4, 6].map((potions) =>
      boutChance(choice(`${first}:${potions}`), choice(`${second}:2`)),
    );
    expect(odds).toEqual(chances.map((chance) => expect.closeTo(chance, 4)));
  });

  test('a fighter who can never hit loses for certain', () => {
    expect(boutChance(choice('paladin:0'), choice('paladin:6'))).toBe(0);
  });

  test('potions add to initiative, attack and defence, and not to damage', () => {
    const [hit, parry] = [
      [1, 2, 1, 5],
      [1, 10, 2, 3],
    ];
    const dice = scripted(...hit, 1, 1, ...parry, ...hit, 1, 2);
    expect(playBout({ challenger: choice('warrior:2'), rival: choice('barbarian:0') }, dice)).toMatchObject({
      rounds: 3,
      hits: [
        { by: 'challenger', damage: 6 },
        { by: 'challenger', damage: 7 },
      ],
      winner: 'challenger',
    });
    expect(dice.unused).toEqual([]);
  });

  test('played out, it is won as often as its odds say', () => {
    const [dice, choices] = [
      new SeededDice(1),
      { challenger: choice('warrior:3'), rival: choice('barbarian:1') },
    ];
    const bouts = Array.from({ length: 4000 }, () => playBout(choices, dice));
    const wins = bouts.filter(({ winner }) => winner === 'challenger').length;
    expect(Math.abs(wins / bouts.length - 0.6814)).toBeLessThan(0.025);
  });
});

describe('a duel', () => {
  test('the first choice is secret and final, and the second plays the bout', () => {
    const duel = Duel.begin('player');
    duel.choose('rival', choice('warrior:2'), scripted());
    expect([duel.awaited, duel.winChance]).toEqual([['challenger'], Duel.begin('player').winChance]);
    expect(() => duel.choose('rival', choice('paladin:0'), scripted())).toThrow(IllegalMoveError);
    duel.choose('challenger', choice('barbarian:4'), new SeededDice(1));
    expect(duel.position).toMatchObject({
      challenger: { fighters: ['warrior', 'paladin'], potions: 2 },
      rival: { fighters: ['barbarian', 'paladin'], potions: 4 },
    });
    expect([duel.state.secret, duel.awaited]).toEqual([undefined, ['challenger', 'rival']]);
  });

  test.each(['barbarian:0', 'warrior:3', 'warrior:-1', 'warrior:0.5', 'orc:0'])(
    'with the Barbarian and 4 potions spent, %s is refused',
    (refused) => {
      const duel = duelAfter('barbarian:4 > warrior:2');
      expect(() => duel.choose('challenger', choice(refused), scripted())).toThrow(IllegalMoveError);
    },
  );

  test('two bouts win, and nothing follows', () => {
    const duel = duelAfter('paladin:0 < warrior:2', 'warrior:1 < barbarian:1');
    expect([duel.winner, duel.winChance, duel.awaited, duel.atDecider]).toEqual(['rival', 0, [], false]);
    expect(() => duel.playDecider(scripted())).toThrow(IllegalMoveError);
    expect(() => duel.forfeit({ loser: 'rival', reason: 'resigned' })).toThrow(IllegalMoveError);
  });

  test('in a third bout the last fighters drink all that is left', () => {
    const duel = duelAfter('paladin:1 < warrior:2', 'warrior:1 > barbarian:3');
    expect([duel.atDecider, duel.awaited]).toEqual([true, []]);
    duel.playDecider(new SeededDice(1));
    expect(duel.state.bouts[2].choices).toEqual({
      challenger: choice('barbarian:4'),
      rival: choice('paladin:1'),
    });
    expect(duel.winner).toBe('challenger');
  });

  test('a forfeit loses even from ahead, and forgets a secret choice', () => {
    const duel = duelAfter('barbarian:4 > warrior:2');
    duel.choose('rival', choice('paladin:4'), scripted());
    duel.forfeit({ loser: 'challenger', reason: 'absent' });
    expect([duel.winner, duel.winChance, duel.state.secret]).toEqual(['rival', 0, undefined]);
  });

  test("the monsters' choice depends on the dice, and not on the player's", () => {
    const replies = (own) =>
      Array.from({ length: 2000 }, (_, seed) => {
        const duel = Duel.begin('monsters');
        duel.choose('challenger', choice(own), new SeededDice(seed));
        return duel.state.bouts[0].choices.rival;
      });
    const drawn = replies('barbarian:6');
    expect(replies('paladin:0')).toEqual(drawn);
    expect(drawn.filter(({ fighter }) => fighter === 'undead').length / drawn.length).toBeCloseTo(0.312, 1);
  });
});

test('a rating moves by 16 between equals, and by more after an upset', () => {
  expect(pointsWon(1000, 1000)).toBe(16);
  expect(pointsWon(1016, 984)).toBe(15);
  expect(pointsWon(1000, 1400)).toBe(29);
});

test.each([
  [['comeback'], ['paladin:1 < warrior:3', 'warrior:3 > barbarian:0', 'barbarian:2 > paladin:3']],
  [
    ['comeback', 'feint'],
    ['paladin:0 < warrior:3', 'warrior:3 > barbarian:0', 'barbarian:3 > paladin:3'],
  ],
  [[], ['warrior:6 > warrior:3', 'paladin:0 < barbarian:0', 'barbarian:0 > paladin:3']],
  [['rout'], ['warrior:3 > undead:0', 'barbarian:3 > orc:1']],
  [[], ['warrior:3 > paladin:0', 'barbarian:3 > warrior:1']],
  [[], ['paladin:0 < warrior:3', 'warrior:3 < barbarian:0']],
])('the challenger achieves %j by %j', (feats, bouts) => {
  expect(featsOf(duelAfter(...bouts).state, 'challenger')).toEqual(feats);
});

test('a duel that the other gave up is no feat', () => {
  const duel = duelAfter('paladin:0 < warrior:3');
  duel.forfeit({ loser: 'rival', reason: 'resigned' });
  expect(featsOf(duel.state, 'challenger')).toEqual([]);
});
