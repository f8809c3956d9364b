import { chance, type Dice } from '../../../dice.ts';
import {
  CARE,
  EACH_TURN,
  FILTH,
  ILLNESS,
  JOY,
  MEDICINE,
  OLD_AGE,
  type PetAction,
  SCORE_WEIGHTS,
  type ScorePart,
  SORROW,
  STARVING,
  STAT_MAX,
  type Stats,
} from './constants.ts';

export const SPECIES = ['dog', 'cat', 'penguin'] as const;
export type Species = (typeof SPECIES)[number];

export const COATS = ['classic', 'golden', 'snow', 'midnight'] as const;
export type Coat = (typeof COATS)[number];

export type Food = 'kibble' | 'tuna' | 'krill';
export type Toy = 'ball' | 'yarn' | 'iceSlide';
export type Death = 'noLife' | 'oldAge' | 'illness';
export type Threat = 'starving' | 'filth' | 'sorrow' | 'oldAge' | 'illness';
export type LifeCause = 'starving' | 'filth' | 'joy' | 'sorrow';

/** `change` is what was left of the rule's figure after clamping. */
export type PetEvent =
  | { type: 'care'; action: keyof typeof CARE; change: number }
  | { type: 'medicine'; effect: 'cured' | 'failed' | 'needless' }
  | { type: 'life'; cause: LifeCause; change: number };

/** A pet as its last turn left it. */
export interface PetState {
  readonly name: string;
  readonly species: Species;
  readonly coat: Coat;
  readonly stats: Stats;
  readonly age: number;
  readonly ill: boolean;
  readonly death: Death | null;
}

export class DeadPetError extends Error {}

const clamp = (value: number): number => Math.max(0, Math.min(STAT_MAX, value));

export abstract class Pet {
  abstract readonly food: Food;
  abstract readonly toy: Toy;
  #state: PetState;

  constructor(state: PetState) {
    this.#state = state;
  }

  get state(): PetState {
    return this.#state;
  }

  get alive(): boolean {
    return this.#state.death === null;
  }

  /** The values that the next action meets, or the final ones. */
  get stats(): Stats {
    const { stats } = this.#state;
    if (!this.alive) return stats;
    return {
      hunger: clamp(stats.hunger + EACH_TURN.hunger),
      happiness: clamp(stats.happiness + EACH_TURN.happiness),
      cleanliness: clamp(stats.cleanliness + EACH_TURN.cleanliness),
      life: stats.life,
    };
  }

  /** What the end of this turn would roll for, if the action changed nothing. */
  get threats(): Threat[] {
    if (!this.alive) return [];
    const { hunger, happiness, cleanliness } = this.stats;
    const { age, ill } = this.#state;
    const threats: Threat[] = [];
    if (hunger >= STARVING.from) threats.push('starving');
    if (cleanliness <= FILTH.upTo && !ill) threats.push('filth');
    if (happiness <= SORROW.upTo) threats.push('sorrow');
    if (age + 1 > OLD_AGE.after) threats.push('oldAge');
    if (ill) threats.push('illness');
    return threats;
  }

  /** Whether its last turn left it hungry, dirty or sad. */
  get neglected(): boolean {
    const { hunger, happiness, cleanliness } = this.#state.stats;
    return hunger >= STARVING.from || cleanliness <= FILTH.upTo || happiness <= SORROW.upTo;
  }

  get scoreParts(): { part: ScorePart; value: number; points: number }[] {
    const values = { age: this.#state.age, ...this.#state.stats };
    const parts = Object.keys(SCORE_WEIGHTS) as ScorePart[];
    return parts.map((part) => ({ part, value: values[part], points: values[part] * SCORE_WEIGHTS[part] }));
  }

  get score(): number {
    return this.scoreParts.reduce((sum, { points }) => sum + points, 0);
  }

  takeTurn(action: PetAction, dice: Dice): PetEvent[] {
    if (!this.alive) throw new DeadPetError('A dead pet takes no turn.');
    this.#state = { ...this.#state, stats: this.stats };
    const events = [
      action === 'medicate' ? this.#medicate(dice) : this.#care(action),
      ...this.#endTurn(dice),
    ];
    this.#state = { ...this.#state, age: this.#state.age + 1 };
    this.#state = { ...this.#state, death: this.#rollDeath(dice) };
    return events;
  }

  #care(action: keyof typeof CARE): PetEvent {
    return { type: 'care', action, change: this.#change(CARE[action].need, CARE[action].change) };
  }

  #medicate(dice: Dice): PetEvent {
    if (!this.#state.ill) return { type: 'medicine', effect: 'needless' };
    if (!chance(dice, MEDICINE.chance)) return { type: 'medicine', effect: 'failed' };
    this.#state = { ...this.#state, ill: false };
    return { type: 'medicine', effect: 'cured' };
  }

  #endTurn(dice: Dice): PetEvent[] {
    const { hunger, happiness, cleanliness } = this.#state.stats;
    const events: PetEvent[] = [];
    const changeLife = (cause: LifeCause, by: number): void => {
      events.push({ type: 'life', cause, change: this.#change('life', by) });
    };
    if (hunger >= STARVING.from) changeLife('starving', STARVING.life);
    if (cleanliness <= FILTH.upTo && !this.#state.ill && chance(dice, FILTH.chance)) {
      this.#state = { ...this.#state, ill: true };
      changeLife('filth', FILTH.life);
    }
    if (happiness >= JOY.from && chance(dice, JOY.chance)) changeLife('joy', JOY.life);
    if (happiness <= SORROW.upTo && chance(dice, SORROW.chance)) changeLife('sorrow', SORROW.life);
    return events;
  }

  #rollDeath(dice: Dice): Death | null {
    const { stats, age, ill } = this.#state;
    if (stats.life === 0) return 'noLife';
    if (age > OLD_AGE.after && chance(dice, OLD_AGE.chance)) return 'oldAge';
    if (ill && chance(dice, ILLNESS.chance)) return 'illness';
    return null;
  }

  #change(stat: keyof Stats, by: number): number {
    const { stats } = this.#state;
    const value = clamp(stats[stat] + by);
    this.#state = { ...this.#state, stats: { ...stats, [stat]: value } };
    return value - stats[stat];
  }
}
