import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../../src/dice.ts';
import { Battle, BattleOverError, Fight } from '../../../src/games/battle/rules/battle.ts';
import { HEROES, MONSTERS } from '../../../src/games/battle/rules/classes.ts';
import { winChance } from '../../../src/games/battle/rules/odds.ts';
import { scripted } from '../../support/dice.ts';

const warriorAndOrc = (hp = { hero: 12, monster: 20 }) =>
  new Battle({ hero: 'warrior', monster: 'orc', hp, rounds: [] });

/** Plays a round that must use exactly these rolls: initiative, attack, defence, damage. */
function round(battle, ...rolls) {
  const dice = scripted(...rolls);
  const played = battle.playRound(dice);
  expect(dice.unused).toEqual([]);
  return played;
}

describe('a round', () => {
  test('the monster is drawn with one three-sided die, and both start at full health', () => {
    expect([1, 2, 3].map((face) => Battle.begin('paladin', scripted(face)).state)).toMatchObject([
      { monster: 'undead', hp: { hero: 15, monster: 25 } },
      { monster: 'orc', hp: { hero: 15, monster: 20 } },
      { monster: 'kobold', hp: { hero: 15, monster: 20 } },
    ]);
  });

  test('agility adds to initiative, and only the higher one attacks', () => {
    expect(round(warriorAndOrc(), 5, 5, 1, 10).attacker).toBe('hero');
    expect(round(warriorAndOrc(), 5, 7, 1, 10).attacker).toBe('monster');
  });

  test('a tie is rolled again within the same round', () => {
    const battle = warriorAndOrc();
    expect(round(battle, 5, 6, 1, 2, 1, 10, 1, 10)).toMatchObject({ ties: 2, attacker: 'monster' });
    expect(battle.state.rounds).toHaveLength(1);
  });

  test('an attack that equals the defence misses', () => {
    const battle = warriorAndOrc();
    const played = round(battle, 10, 1, 2, 5);
    expect(played).toMatchObject({ attack: { total: 9 }, defence: { total: 9 }, damage: null });
    expect(battle.state.hp).toEqual({ hero: 12, monster: 20 });
  });

  test('an attack one higher deals the damage dice plus strength', () => {
    const battle = warriorAndOrc();
    expect(round(battle, 10, 1, 3, 5, 4, 2).damage).toEqual({ dice: [4, 2], bonus: 4, total: 10 });
    expect(battle.state.hp).toEqual({ hero: 12, monster: 10 });
  });

  test.each([
    [5, null, 1],
    [6, 'monster', 0],
    [8, 'monster', 0],
  ])("the orc's %d against 12 HP leaves the winner %s", (face, winner, hp) => {
    const battle = warriorAndOrc();
    round(battle, 1, 10, 10, 1, face);
    expect([battle.winner, battle.state.hp.hero]).toEqual([winner, hp]);
  });

  test('a finished battle has a certain result and no more rounds', () => {
    const battle = warriorAndOrc({ hero: 1, monster: 1 });
    round(battle, 10, 1, 10, 1, 1, 1);
    expect([battle.winner, battle.winChance]).toEqual(['hero', 1]);
    expect(() => battle.playRound(scripted())).toThrow(BattleOverError);
  });

  test('when any blow ends it, the chance is the share of blows that land', () => {
    const [hero, monster] = [0.55 * 0.72, 0.36 * 0.64];
    expect(warriorAndOrc({ hero: 1, monster: 1 }).winChance).toBeCloseTo(hero / (hero + monster), 12);
  });
});

describe('a fight between any two', () => {
  test('two heroes fight by the same rules, from full health', () => {
    const fight = new Fight(HEROES.warrior, HEROES.barbarian);
    expect(round(fight, 1, 10, 10, 1, 3, 3).damage.total).toBe(12);
    expect([fight.winner, fight.progress.hp]).toEqual(['monster', { hero: 0, monster: 13 }]);
  });

  test('the odds follow the attributes, not the name of the class', () => {
    const { warrior } = HEROES;
    const agile = Object.create(warrior, { attributes: { value: { ...warrior.attributes, agility: 4 } } });
    expect(winChance(warrior, warrior)).toBeCloseTo(0.5, 12);
    expect(winChance(agile, warrior)).toBeGreaterThan(0.6);
  });
});

describe.each([
  ['warrior', 'undead', 0.8641, 4.667],
  ['warrior', 'orc', 0.467, 3.857],
  ['warrior', 'kobold', 0.1772, 4.537],
  ['barbarian', 'undead', 0.872, 3.162],
  ['barbarian', 'orc', 0.6016, 2.756],
  ['barbarian', 'kobold', 0.3101, 3.252],
  ['paladin', 'undead', 0.421, 8.025],
  ['paladin', 'orc', 0.0511, 5.037],
  ['paladin', 'kobold', 0.0019, 4.063],
])('%s against %s', (hero, monster, chance, rounds) => {
  test(`the exact chance is ${chance}`, () => {
    expect(winChance(HEROES[hero], MONSTERS[monster])).toBeCloseTo(chance, 4);
  });

  test(`played out, it wins as often and lasts ${rounds} rounds`, () => {
    const [dice, battles] = [new SeededDice(1), 5000];
    const hp = { hero: HEROES[hero].attributes.hp, monster: MONSTERS[monster].attributes.hp };
    const total = { wins: 0, rounds: 0 };
    for (let count = 0; count < battles; count++) {
      const battle = new Battle({ hero, monster, hp, rounds: [] });
      battle.playToEnd(dice);
      total.wins += Number(battle.winner === 'hero');
      total.rounds += battle.state.rounds.length;
    }
    const deviation = Math.sqrt((chance * (1 - chance)) / battles);
    expect(Math.abs(total.wins / battles - chance)).toBeLessThan(4 * deviation);
    expect(Math.abs(total.rounds / battles / rounds - 1)).toBeLessThan(0.025);
  });
});
