import type { Dice } from '../../../dice.ts';
import { Fight, type Side as FightSide } from '../../battle/rules/battle.ts';
import { type ClassId, FIGHTERS } from '../../battle/rules/classes.ts';
import { type Attributes, Fighter } from '../../battle/rules/fighter.ts';
import { winChance } from '../../battle/rules/odds.ts';

export const AGILITY_PER_POTION = 1;

export const SIDES = ['challenger', 'rival'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Readonly<Record<Side, Value>>;

export const otherSide = (side: Side): Side => (side === 'challenger' ? 'rival' : 'challenger');

export const bySide = <Value>(valueOf: (side: Side) => Value): BySide<Value> => ({
  challenger: valueOf('challenger'),
  rival: valueOf('rival'),
});

export interface Choice {
  readonly fighter: ClassId;
  readonly potions: number;
}

export interface Bout {
  readonly choices: BySide<Choice>;
  readonly rounds: number;
  readonly hits: readonly { readonly by: Side; readonly damage: number }[];
  readonly winner: Side;
}

/** A fighter who has drunk its potions. */
class Duellist extends Fighter<ClassId> {
  readonly id: ClassId;
  readonly attributes: Attributes;

  constructor({ fighter, potions }: Choice) {
    super();
    const { attributes } = FIGHTERS[fighter];
    this.id = fighter;
    this.attributes = { ...attributes, agility: attributes.agility + potions * AGILITY_PER_POTION };
  }
}

const SIDE_OF: Record<FightSide, Side> = { hero: 'challenger', monster: 'rival' };

export function playBout(choices: BySide<Choice>, dice: Dice): Bout {
  const fight = new Fight(new Duellist(choices.challenger), new Duellist(choices.rival));
  const winner = SIDE_OF[fight.playToEnd(dice)];
  const { rounds } = fight.progress;
  const hits = rounds.flatMap(({ attacker, damage }) =>
    damage ? [{ by: SIDE_OF[attacker], damage: damage.total }] : [],
  );
  return { choices, rounds: rounds.length, hits, winner };
}

/** Only the difference in potions matters, so there are just a few hundred chances to remember. */
const knownChances = new Map<string, number>();

/** The exact chance that the first choice beats the second. */
export function boutChance(first: Choice, second: Choice): number {
  const key = `${first.fighter} ${second.fighter} ${first.potions - second.potions}`;
  const chance = knownChances.get(key) ?? winChance(new Duellist(first), new Duellist(second));
  knownChances.set(key, chance);
  return chance;
}
