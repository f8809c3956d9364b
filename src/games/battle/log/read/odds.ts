import { HERO_IDS, HEROES, MONSTER_IDS, MONSTERS } from '../../rules/classes.ts';
import type { Fighter } from '../../rules/fighter.ts';
import { winChance } from '../../rules/odds.ts';
import type { LogEntry } from '../entry.ts';
import { LOG_NAMES } from '../words.ts';

type Names = Pick<LogEntry, 'hero' | 'monster'>;

function fightersOf(names: Names): [hero: Fighter, monster: Fighter] | undefined {
  const hero = HERO_IDS.find((id) => LOG_NAMES[id] === names.hero);
  const monster = MONSTER_IDS.find((id) => LOG_NAMES[id] === names.monster);
  return hero && monster && [HEROES[hero], MONSTERS[monster]];
}

/** The hero's exact chance of winning, if the rules know both classes. */
export function chanceOf(names: Names): number | undefined {
  const fighters = fightersOf(names);
  return fighters && winChance(...fighters);
}

/** Whether the battle ended sooner than the winner's best damage in every round allows. */
export function isImpossible(entry: LogEntry): boolean {
  const fighters = fightersOf(entry);
  if (!fighters) return false;
  const [winner, loser] = entry.won ? fighters : [fighters[1], fighters[0]];
  const { damage, strength } = winner.attributes;
  return entry.rounds * (damage.count * damage.sides + strength) < loser.attributes.hp;
}
