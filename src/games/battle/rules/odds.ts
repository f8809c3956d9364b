import { CONTEST_DIE, type Fighter } from './fighter.ts';

/** The sum of every way that the dice can fall, so each entry is equally likely. */
function sums(count: number, sides: number): number[] {
  if (count === 0) return [0];
  return sums(count - 1, sides).flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
}

function chanceToBeat(bonus: number, rivalBonus: number): number {
  const faces = sums(1, CONTEST_DIE);
  const wins = faces.flatMap((face) => faces.filter((rival) => face + bonus > rival + rivalBonus));
  return wins.length / faces.length ** 2;
}

/** How often `attacker` both wins the initiative and hits, and for how much. */
function blows(attacker: Fighter, defender: Fighter): { weight: number; damages: number[] } {
  const { agility, strength, damage } = attacker.attributes;
  const first = chanceToBeat(agility, defender.attributes.agility);
  return {
    weight: first * chanceToBeat(attacker.attackBonus, defender.defenceBonus),
    damages: sums(damage.count, damage.sides).map((sum) => sum + strength),
  };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

type Solver = (heroHp: number, monsterHp: number) => number;

/** Ties and misses change nothing, so only the two sides' shares of the blows that land matter. */
function solver(hero: Fighter, monster: Fighter): Solver {
  const [dealt, taken] = [blows(hero, monster), blows(monster, hero)];
  const share = dealt.weight / (dealt.weight + taken.weight);
  const known = new Map<string, number>();
  const solve: Solver = (heroHp, monsterHp) => {
    if (monsterHp <= 0) return 1;
    if (heroHp <= 0) return 0;
    const key = `${heroHp} ${monsterHp}`;
    const chance =
      known.get(key) ??
      share * mean(dealt.damages.map((damage) => solve(heroHp, monsterHp - damage))) +
        (1 - share) * mean(taken.damages.map((damage) => solve(heroHp - damage, monsterHp)));
    known.set(key, chance);
    return chance;
  };
  return solve;
}

const solvers = new Map<string, Solver>();

/** The hero's exact chance of winning, from full health unless HP are given. */
export function winChance(
  hero: Fighter,
  monster: Fighter,
  heroHp: number = hero.attributes.hp,
  monsterHp: number = monster.attributes.hp,
): number {
  const matchup = `${hero.id} ${monster.id}`;
  const solve = solvers.get(matchup) ?? solver(hero, monster);
  solvers.set(matchup, solve);
  return solve(heroHp, monsterHp);
}
