import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../../src/dice.ts';
import { DeadPetError, Pet, SPECIES } from '../../../src/games/pet/rules/pet.ts';
import { adoptPet, restorePet } from '../../../src/games/pet/rules/species.ts';
import { scripted } from '../../support/dice.ts';

/** A pet whose next action meets these values. By default its turn ends with nothing to roll for. */
function meeting({ hunger = 30, happiness = 50, cleanliness = 60, life = 50, ...rest } = {}) {
  const stats = { hunger: hunger - 15, happiness: happiness + 10, cleanliness: cleanliness + 10, life };
  return restorePet({ ...adoptPet('Rex', 'dog').state, stats, ...rest });
}

/** Plays a turn that must use exactly these rolls. */
function after(values, action, ...rolls) {
  const [pet, dice] = [meeting(values), scripted(...rolls)];
  const events = pet.takeTurn(action, dice);
  expect(dice.unused).toEqual([]);
  return { ...pet.state, ...pet.state.stats, events };
}

describe('adoption', () => {
  test('a new pet meets its first action with the start of the turn applied', () => {
    const pet = adoptPet('Rex', 'dog');
    expect(pet.stats).toEqual({ hunger: 15, happiness: 90, cleanliness: 90, life: 100 });
    expect(pet.state).toMatchObject({ age: 0, ill: false, death: null, coat: 'classic' });
  });

  test('each species is its own kind of Pet, with its own food and toy', () => {
    const pets = SPECIES.map((species) => adoptPet('Rex', species));
    expect(pets.every((pet) => pet instanceof Pet)).toBe(true);
    for (const trait of ['constructor', 'food', 'toy'])
      expect(new Set(pets.map((pet) => pet[trait])).size).toBe(3);
  });

  test.each(['R', 'x'.repeat(32), '🐧'.repeat(32), '@everyone', '👨‍👩‍👧'])('%s is a name', (name) => {
    expect(adoptPet(` ${name} `, 'cat').state.name).toBe(name);
  });

  test.each([
    ['', 'empty'],
    [' \u200b\u3164', 'empty'],
    ['x'.repeat(33), 'tooLong'],
    ['a\nb', 'controls'],
    ['a\u202eb', 'controls'],
    ['a\ud800', 'controls'],
  ])('%j is refused as %s', (name, fault) => {
    expect(() => adoptPet(name, 'cat')).toThrow(expect.objectContaining({ fault }));
  });
});

describe('actions', () => {
  test('feeding takes 30 hunger, down to 0', () => {
    expect(after({ hunger: 45 }, 'feed').hunger).toBe(15);
    expect(after({ hunger: 15 }, 'feed')).toMatchObject({ hunger: 0, events: [{ change: -15 }] });
  });

  test('playing gives 30 happiness, up to 100', () => {
    expect(after({ happiness: 30 }, 'play').happiness).toBe(60);
    expect(after({ happiness: 90 }, 'play', 100).happiness).toBe(100);
  });

  test('cleaning gives 30 cleanliness, up to 100', () => {
    expect(after({ cleanliness: 20 }, 'clean').cleanliness).toBe(50);
    expect(after({ cleanliness: 90 }, 'clean').cleanliness).toBe(100);
  });

  test('medicine cures 40 times in 100', () => {
    expect(after({ ill: true }, 'medicate', 40)).toMatchObject({ ill: false, events: [{ effect: 'cured' }] });
    expect(after({ ill: true }, 'medicate', 41, 100)).toMatchObject({
      ill: true,
      events: [{ effect: 'failed' }],
    });
  });

  test('medicine spends the turn of a healthy pet', () => {
    expect(after({}, 'medicate')).toMatchObject({ age: 1, events: [{ effect: 'needless' }] });
  });

  test('the start of a turn is clamped before the action', () => {
    const stats = { hunger: 95, happiness: 5, cleanliness: 5, life: 50 };
    const pet = restorePet({ ...adoptPet('Rex', 'dog').state, stats });
    expect(pet.stats).toEqual({ hunger: 100, happiness: 0, cleanliness: 0, life: 50 });
  });
});

describe('the end of a turn', () => {
  test.each([
    ['hunger 69 is harmless', { hunger: 69 }, [], 50],
    ['hunger 70 costs 10', { hunger: 70 }, [], 40],
    ['cleanliness 46 is harmless', { cleanliness: 46 }, [], 50],
    ['cleanliness 45 spares the pet on 31', { cleanliness: 45 }, [31], 50],
    ['cleanliness 45 costs 10 on 30', { cleanliness: 45 }, [30, 100], 40],
    ['happiness 69 gives nothing', { happiness: 69 }, [], 50],
    ['happiness 70 gives nothing on 51', { happiness: 70 }, [51], 50],
    ['happiness 70 gives 10 on 50', { happiness: 70 }, [50], 60],
    ['happiness 41 is harmless', { happiness: 41 }, [], 50],
    ['happiness 40 spares the pet on 51', { happiness: 40 }, [51], 50],
    ['happiness 40 costs 20 on 50', { happiness: 40 }, [50], 30],
    ['joy stops at 100', { happiness: 70, life: 95 }, [1], 100],
    ['life is clamped at 0 before joy adds to it', { hunger: 70, happiness: 70, life: 5 }, [1], 10],
  ])('%s', (_, values, rolls, life) => {
    expect(after(values, 'medicate', ...rolls)).toMatchObject({ life, death: null });
  });

  test('filth makes a pet ill, and an illness costs life only once', () => {
    expect(after({ cleanliness: 45 }, 'feed', 30, 100).ill).toBe(true);
    expect(after({ cleanliness: 45, ill: true }, 'feed', 100).life).toBe(50);
  });

  test('a pet that was just cured can fall ill again', () => {
    expect(after({ cleanliness: 10, ill: true }, 'medicate', 1, 1, 100)).toMatchObject({
      ill: true,
      life: 40,
    });
  });

  test.each([
    ['no life kills with no roll', { hunger: 70, life: 10, age: 20, ill: true }, [], 'noLife'],
    ['turning 15 is safe', { age: 14 }, [], null],
    ['turning 16 kills on 55', { age: 15 }, [55], 'oldAge'],
    ['turning 16 spares on 56', { age: 15 }, [56], null],
    ['illness kills on 20', { ill: true }, [20], 'illness'],
    ['illness spares on 21', { ill: true }, [21], null],
    ['an old, ill pet rolls for both', { age: 15, ill: true }, [56, 20], 'illness'],
  ])('%s', (_, values, rolls, death) => {
    expect(after(values, 'clean', ...rolls).death).toBe(death);
  });

  test('a dead pet keeps its final values and takes no turn', () => {
    const pet = meeting({ hunger: 70, life: 10 });
    pet.takeTurn('clean', scripted());
    expect(pet.stats).toEqual({ hunger: 70, happiness: 50, cleanliness: 90, life: 0 });
    expect(pet.threats).toEqual([]);
    expect(() => pet.takeTurn('feed', scripted())).toThrow(DeadPetError);
  });

  test.each([
    [{ hunger: 69, cleanliness: 46, happiness: 41, age: 14 }, []],
    [{ hunger: 70, cleanliness: 45, happiness: 40, age: 15 }, ['starving', 'filth', 'sorrow', 'oldAge']],
    [{ cleanliness: 45, ill: true }, ['illness']],
  ])('%j is warned of %j', (values, threats) => {
    expect(meeting(values).threats).toEqual(threats);
  });
});

describe('score', () => {
  test('it comes from the values after the last turn, and can be negative', () => {
    const pet = adoptPet('Rex', 'dog');
    expect(pet.score).toBe(2000);
    const stats = { hunger: 100, happiness: 10, cleanliness: 20, life: 0 };
    expect(restorePet({ ...pet.state, stats, age: 6, death: 'noLife' }).score).toBe(-100);
  });

  test.each([
    [['feed'], 1251.2, 10.883],
    [['play'], 1237.4, 11.499],
    [['clean'], 1030.9, 9.871],
    [['medicate'], 140.1, 8.897],
    [['feed', 'play', 'feed', 'clean'], 2581.6, 16.633],
  ])('repeating %j averages the exact %d points and age %d', (actions, score, age) => {
    const [dice, lives] = [new SeededDice(1), 10_000];
    const mean = { score: 0, age: 0 };
    for (let life = 0; life < lives; life++) {
      const pet = adoptPet('Rex', 'dog');
      while (pet.alive) pet.takeTurn(actions[pet.state.age % actions.length], dice);
      mean.score += pet.score / lives;
      mean.age += pet.state.age / lives;
    }
    expect(Math.abs(mean.score - score)).toBeLessThan(8);
    expect(Math.abs(mean.age - age)).toBeLessThan(0.08);
  });
});
