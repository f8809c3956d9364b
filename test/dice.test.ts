import { expect, test } from 'vitest';
import { chance, pick, SeededDice } from '../src/dice.ts';
import { scripted } from './support/dice.ts';

const rolls = (dice, count = 20) => Array.from({ length: count }, () => dice.roll(6));

test('a seed repeats its rolls, and another seed does not', () => {
  expect(rolls(new SeededDice(7))).toEqual(rolls(new SeededDice(7)));
  expect(rolls(new SeededDice(7))).not.toEqual(rolls(new SeededDice(8)));
});

test('saved dice go on where they stopped', () => {
  const dice = new SeededDice(7);
  rolls(dice);
  const restored = new SeededDice(JSON.parse(JSON.stringify(dice.state)));
  expect(rolls(restored)).toEqual(rolls(dice));
});

test('the first rolls of neighbouring seeds cover the die evenly', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => new SeededDice(20_000 + seed).roll(6));
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(firsts.filter((first) => first === face).length - 1000)).toBeLessThan(120);
  }
});

test('a chance of 30% holds for 30 faces of a hundred', () => {
  expect([chance(scripted(30), 30), chance(scripted(31), 30)]).toEqual([true, false]);
});

test('a pick can be the first item or the last', () => {
  expect([pick(scripted(1), ['a', 'b']), pick(scripted(2), ['a', 'b'])]).toEqual(['a', 'b']);
});
