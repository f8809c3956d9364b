import { expect, test } from 'vitest';
import { SeededDice } from '../../src/dice.ts';
import { battlePicture, lookOf } from '../../src/games/battle/pictures/battle.ts';
import { Battle } from '../../src/games/battle/rules/battle.ts';
import { cachedDuelPicture, duelPicture } from '../../src/games/duel/pictures/duel.ts';
import { duelText } from '../../src/games/duel/text/index.ts';
import { cachedPicture } from '../../src/pixels/cache.ts';
import { duelAfter } from '../games/duel/duels.ts';

test('a picture is drawn once, until others have pushed it out', () => {
  let drawings = 0;
  const draw = (look, bytes) => cachedPicture([look], () => Buffer.alloc(bytes, ++drawings));
  expect([draw('small', 1)[0], draw('small', 1)[0]]).toEqual([1, 1]);
  for (let look = 0; look < 9; look++) draw(look, 2 ** 20);
  expect(draw('small', 1)[0]).toBe(11);
});

test('battles that have the same look have the same picture', () => {
  const dice = new SeededDice(1);
  const labels = { hero: 'A', monster: 'B', miss: 'Miss', victory: 'Won', defeat: 'Lost' };
  const pictures = new Map();
  let repeats = 0;
  for (let battles = 0; battles < 60; battles++) {
    for (const battle = Battle.begin('barbarian', dice); !battle.winner; ) {
      battle.playRound(dice);
      const [look, png] = [lookOf(battle.state).join(), battlePicture(battle.state, labels)];
      if (pictures.has(look)) repeats++;
      expect(png.equals(pictures.get(look) ?? png)).toBe(true);
      pictures.set(look, png);
    }
  }
  expect(repeats).toBeGreaterThan(20);
});

test("a duel's cached picture is its own, in each language", () => {
  const last = 'paladin:1 > paladin:2';
  const duels = [
    [last],
    ['warrior:0 > warrior:3', last],
    ['warrior:0 < warrior:3', last],
    ['paladin:2 > paladin:2'],
  ];
  for (const text of Object.values(duelText)) {
    for (const { state } of duels.map((bouts) => duelAfter(...bouts))) {
      expect(cachedDuelPicture(state, text).equals(duelPicture(state, text))).toBe(true);
    }
  }
});
