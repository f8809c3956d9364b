import { type Dice, pick } from '../../../dice.ts';
import {
  HEROES,
  type Hero,
  type HeroId,
  MONSTER_IDS,
  MONSTERS,
  type Monster,
  type MonsterId,
} from './classes.ts';
import type { Roll } from './fighter.ts';
import { winChance } from './odds.ts';

export const SIDES = ['hero', 'monster'] as const;
export type Side = (typeof SIDES)[number];

export interface Round {
  /** The deciding rolls, after `ties` pairs that were rolled again. */
  readonly initiative: Readonly<Record<Side, Roll>>;
  readonly ties: number;
  readonly attacker: Side;
  readonly attack: Roll;
  readonly defence: Roll;
  /** Null on a miss. */
  readonly damage: Roll | null;
}

export interface BattleState {
  readonly hero: HeroId;
  readonly monster: MonsterId;
  readonly hp: Readonly<Record<Side, number>>;
  readonly rounds: readonly Round[];
}

export class BattleOverError extends Error {}

/** What a battle is worth in a report, won or lost, before its rounds are taken off. */
export const BATTLE_POINTS = 100;

export const opponentOf = (side: Side): Side => (side === 'hero' ? 'monster' : 'hero');

export class Battle {
  readonly hero: Hero;
  readonly monster: Monster;
  #state: BattleState;

  constructor(state: BattleState) {
    this.hero = HEROES[state.hero];
    this.monster = MONSTERS[state.monster];
    this.#state = state;
  }

  static begin(hero: HeroId, dice: Dice): Battle {
    const monster = pick(dice, MONSTER_IDS);
    const hp = { hero: HEROES[hero].attributes.hp, monster: MONSTERS[monster].attributes.hp };
    return new Battle({ hero, monster, hp, rounds: [] });
  }

  get state(): BattleState {
    return this.#state;
  }

  get winner(): Side | null {
    if (this.#state.hp.monster === 0) return 'hero';
    return this.#state.hp.hero === 0 ? 'monster' : null;
  }

  get winChance(): number {
    return winChance(this.hero, this.monster, this.#state.hp.hero, this.#state.hp.monster);
  }

  playRound(dice: Dice): Round {
    if (this.winner) throw new BattleOverError('The battle is over.');
    const { initiative, ties } = this.#rollInitiative(dice);
    const attacker = initiative.hero.total > initiative.monster.total ? 'hero' : 'monster';
    const defender = opponentOf(attacker);
    const attack = this[attacker].rollAttack(dice);
    const defence = this[defender].rollDefence(dice);
    const damage = attack.total > defence.total ? this[attacker].rollDamage(dice) : null;
    const round: Round = { initiative, ties, attacker, attack, defence, damage };
    const { hp, rounds } = this.#state;
    const left = Math.max(0, hp[defender] - (damage?.total ?? 0));
    this.#state = { ...this.#state, hp: { ...hp, [defender]: left }, rounds: [...rounds, round] };
    return round;
  }

  playToEnd(dice: Dice): void {
    while (!this.winner) this.playRound(dice);
  }

  #rollInitiative(dice: Dice): Pick<Round, 'initiative' | 'ties'> {
    for (let ties = 0; ; ties++) {
      const initiative = { hero: this.hero.rollInitiative(dice), monster: this.monster.rollInitiative(dice) };
      if (initiative.hero.total !== initiative.monster.total) return { initiative, ties };
    }
  }
}
