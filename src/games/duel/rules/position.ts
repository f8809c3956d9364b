import { type ClassId, HERO_IDS, MONSTER_IDS } from '../../battle/rules/classes.ts';
import { type Bout, type BySide, bySide, type Choice, SIDES, type Side } from './bout.ts';

export const BOUTS_TO_WIN = 2;

/** What one side has left, and what it has won. */
export interface Team {
  readonly fighters: readonly ClassId[];
  readonly potions: number;
  readonly wins: number;
}

/** All that is public between two bouts, and all that best play depends on. */
export type Position = BySide<Team>;

export const TEAMS = {
  player: { fighters: HERO_IDS, potions: 6, wins: 0 },
  monsters: { fighters: MONSTER_IDS, potions: 4, wins: 0 },
} as const satisfies Record<string, Team>;

export type Opponent = keyof typeof TEAMS;

export const openingAgainst = (opponent: Opponent): Position => ({
  challenger: TEAMS.player,
  rival: TEAMS[opponent],
});

/** A last fighter drinks all that is left, so it has one choice. */
export function legalChoices({ fighters, potions }: Team): Choice[] {
  const doses = fighters.length === 1 ? [potions] : Array.from({ length: potions + 1 }, (_, dose) => dose);
  return fighters.flatMap((fighter) => doses.map((dose) => ({ fighter, potions: dose })));
}

export const afterBout = (
  position: Position,
  { choices, winner }: Pick<Bout, 'choices' | 'winner'>,
): Position =>
  bySide((side) => ({
    fighters: position[side].fighters.filter((fighter) => fighter !== choices[side].fighter),
    potions: position[side].potions - choices[side].potions,
    wins: position[side].wins + Number(side === winner),
  }));

export const winnerOf = (position: Position): Side | undefined =>
  SIDES.find((side) => position[side].wins === BOUTS_TO_WIN);
