import type { Dice } from '../../../dice.ts';

/** The die for initiative, attack and defence. */
export const CONTEST_DIE = 10;

export interface Attributes {
  readonly hp: number;
  readonly strength: number;
  readonly defence: number;
  readonly agility: number;
  readonly damage: { readonly count: number; readonly sides: number };
}

export interface Roll {
  readonly dice: readonly number[];
  readonly bonus: number;
  readonly total: number;
}

function roll(dice: Dice, count: number, sides: number, bonus: number): Roll {
  const faces = Array.from({ length: count }, () => dice.roll(sides));
  return { dice: faces, bonus, total: faces.reduce((sum, face) => sum + face, bonus) };
}

export abstract class Fighter<Id extends string = string> {
  abstract readonly id: Id;
  abstract readonly attributes: Attributes;

  get attackBonus(): number {
    return this.attributes.agility + this.attributes.strength;
  }

  get defenceBonus(): number {
    return this.attributes.agility + this.attributes.defence;
  }

  rollInitiative(dice: Dice): Roll {
    return roll(dice, 1, CONTEST_DIE, this.attributes.agility);
  }

  rollAttack(dice: Dice): Roll {
    return roll(dice, 1, CONTEST_DIE, this.attackBonus);
  }

  rollDefence(dice: Dice): Roll {
    return roll(dice, 1, CONTEST_DIE, this.defenceBonus);
  }

  rollDamage(dice: Dice): Roll {
    const { damage, strength } = this.attributes;
    return roll(dice, damage.count, damage.sides, strength);
  }
}
