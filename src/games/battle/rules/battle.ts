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
import type { Fighter, Roll } from './fighter.ts';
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

export interface Progress {
  readonly hp: Readonly<Record<Side, number>>;
  readonly rounds: readonly Round[];
}

export interface BattleState extends Progress {
  readonly hero: HeroId;
  readonly monster: MonsterId;
}

export class BattleOverError extends Error {}

/** What a battle is worth in a report, won or lost, before its rounds are taken off. */
export const BATTLE_POINTS = 100;

export const opponentOf = (side: Side): Side => (side === 'hero' ? 'monster' : 'hero');

const fresh = (hero: Fighter, monster: Fighter): Progress => ({
  hp: { hero: hero.attributes.hp, monster: monster.attributes.hp },
  rounds: [],
});

/** The rules treat both sides alike, so any fighter can stand on either. */
export class Fight<First extends Fighter = Fighter, Second extends Fighter = Fighter> {
  readonly hero: First;
  readonly monster: Second;
  #progress: Progress;

  constructor(hero: First, monster: Second, progress: Progress = fresh(hero, monster)) {
    this.hero = hero;
    this.monster = monster;
    this.#progress = progress;
  }

  get progress(): Progress {
    return this.#progress;
  }

  get winner(): Side | null {
    if (this.#progress.hp.monster === 0) return 'hero';
    return this.#progress.hp.hero === 0 ? 'monster' : null;
  }

  get winChance(): number {
    return winChance(this.hero, this.monster, this.#progress.hp.hero, this.#progress.hp.monster);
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
    const { hp, rounds } = this.#progress;
    const left = Math.max(0, hp[defender] - (damage?.total ?? 0));
    this.#progress = { hp: { ...hp, [defender]: left }, rounds: [...rounds, round] };
    return round;
  }

  /** Returns the winner. */
  playToEnd(dice: Dice): Side {
    while (!this.winner) this.playRound(dice);
    return this.winner;
  }

  #rollInitiative(dice: Dice): Pick<Round, 'initiative' | 'ties'> {
    for (let ties = 0; ; ties++) {
      const initiative = { hero: this.hero.rollInitiative(dice), monster: this.monster.rollInitiative(dice) };
      if (initiative.hero.total !== initiative.monster.total) return { initiative, ties };
    }
  }
}

/** A hero's fight with a monster, which can be saved between rounds. */
export class Battle extends Fight<Hero, Monster> {
  constructor({ hero, monster, ...progress }: BattleState) {
    super(HEROES[hero], MONSTERS[monster], progress);
  }

  static begin(hero: HeroId, dice: Dice): Battle {
    const monster = pick(dice, MONSTER_IDS);
    return new Battle({ hero, monster, ...fresh(HEROES[hero], MONSTERS[monster]) });
  }

  get state(): BattleState {
    return { hero: this.hero.id, monster: this.monster.id, ...this.progress };
  }
}
