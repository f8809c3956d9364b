import { Fighter } from './fighter.ts';

export const HERO_IDS = ['warrior', 'barbarian', 'paladin'] as const;
export const MONSTER_IDS = ['undead', 'orc', 'kobold'] as const;
export type HeroId = (typeof HERO_IDS)[number];
export type MonsterId = (typeof MONSTER_IDS)[number];
export type ClassId = HeroId | MonsterId;

export type Hero = Fighter<HeroId>;
export type Monster = Fighter<MonsterId>;

class Warrior extends Fighter<HeroId> {
  readonly id = 'warrior';
  readonly attributes = { hp: 12, strength: 4, defence: 3, agility: 3, damage: { count: 2, sides: 4 } };
}

class Barbarian extends Fighter<HeroId> {
  readonly id = 'barbarian';
  readonly attributes = { hp: 13, strength: 6, defence: 1, agility: 3, damage: { count: 2, sides: 6 } };
}

class Paladin extends Fighter<HeroId> {
  readonly id = 'paladin';
  readonly attributes = { hp: 15, strength: 2, defence: 5, agility: 1, damage: { count: 2, sides: 4 } };
}

class Undead extends Fighter<MonsterId> {
  readonly id = 'undead';
  readonly attributes = { hp: 25, strength: 4, defence: 0, agility: 1, damage: { count: 2, sides: 4 } };
}

class Orc extends Fighter<MonsterId> {
  readonly id = 'orc';
  readonly attributes = { hp: 20, strength: 6, defence: 2, agility: 2, damage: { count: 1, sides: 8 } };
}

class Kobold extends Fighter<MonsterId> {
  readonly id = 'kobold';
  readonly attributes = { hp: 20, strength: 4, defence: 2, agility: 4, damage: { count: 3, sides: 2 } };
}

export const HEROES: Record<HeroId, Hero> = {
  warrior: new Warrior(),
  barbarian: new Barbarian(),
  paladin: new Paladin(),
};

export const MONSTERS: Record<MonsterId, Monster> = {
  undead: new Undead(),
  orc: new Orc(),
  kobold: new Kobold(),
};

export const FIGHTERS: Record<ClassId, Fighter<ClassId>> = { ...HEROES, ...MONSTERS };
