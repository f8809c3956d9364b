import { HERO_IDS, HEROES, MONSTER_IDS, MONSTERS } from '../../rules/classes.ts';
import type { Fighter } from '../../rules/fighter.ts';
import { winChance } from '../../rules/odds.ts';
import type { LogEntry } from '../entry.ts';
import { LOG_NAMES } from '../words.ts';

type Names = Pick<LogEntry, 'hero' | 'monster'>;

const HERO_NAMED = new Map<string | null, Fighter>(HERO_IDS.map((id) => [LOG_NAMES[id], HEROES[id]]));
const MONSTER_NAMED = new Map<string | null, Fighter>(MONSTER_IDS.map((id) => [LOG_NAMES[id], MONSTERS[id]]));

/** The hero's exact chance of winning, if the rules know both classes. */
export function chanceOf(names: Names): number | undefined {
  const hero = HERO_NAMED.get(names.hero);
  const monster = MONSTER_NAMED.get(names.monster);
  return hero && monster && winChance(hero, monster);
}

function canBeat(winner: Fighter, loser: Fighter, rounds: number): boolean {
  const { damage, strength } = winner.attributes;
  return rounds * (damage.count * damage.sides + strength) >= loser.attributes.hp;
}

/** Whether the battle ended sooner than the winner's best damage in every round allows. */
export function isImpossible(entry: LogEntry): boolean {
  const hero = HERO_NAMED.get(entry.hero);
  const monster = MONSTER_NAMED.get(entry.monster);
  if (!hero || !monster) return false;
  return !(entry.won ? canBeat(hero, monster, entry.rounds) : canBeat(monster, hero, entry.rounds));
}
