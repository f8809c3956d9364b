import { randomFillSync } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** All the luck that a game gets. Tests script it. */
export interface Dice {
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
}

export type DiceState = readonly number[];

/** Dice that can be saved and go on where they stopped. */
export class SeededDice implements Dice {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(from: number | DiceState) {
    if (typeof from === 'number') {
      this.#generator = xoroshiro128plus(from);
      // Neighbouring seeds, such as two days in a row, open with similar numbers until they are mixed.
      this.#generator.jump();
    } else {
      this.#generator = xoroshiro128plusFromState(from);
    }
  }

  get state(): DiceState {
    return this.#generator.getState();
  }

  roll(sides: number): number {
    return uniformInt(this.#generator, 1, sides);
  }
}

export const freshDice = (): Dice => new SeededDice([...randomFillSync(new Int32Array(4))]);

export function chance(dice: Dice, percent: number): boolean {
  return dice.roll(100) <= percent;
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[dice.roll(items.length) - 1];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}
