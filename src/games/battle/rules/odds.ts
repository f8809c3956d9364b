// Ties and misses change nothing, so a fight is a race of blows that land. Each side lands a fixed share
// of them, and needs a number of them that depends only on its own damage dice and the other's HP.

import { CONTEST_DIE, type Fighter } from './fighter.ts';

/** The sum of every way that the dice can fall, so each entry is equally likely. */
function sums(count: number, sides: number): number[] {
  if (count === 0) return [0];
  return sums(count - 1, sides).flatMap((sum) => Array.from({ length: sides }, (_, face) => sum + face + 1));
}

function chanceToBeat(bonus: number, rivalBonus: number): number {
  let wins = 0;
  for (let face = 1; face <= CONTEST_DIE; face++) {
    wins += Math.min(CONTEST_DIE, Math.max(0, face + bonus - rivalBonus - 1));
  }
  return wins / CONTEST_DIE ** 2;
}

/** How often `attacker` both wins the initiative and hits. */
const chanceToLand = (attacker: Fighter, defender: Fighter): number =>
  chanceToBeat(attacker.attributes.agility, defender.attributes.agility) *
  chanceToBeat(attacker.attackBonus, defender.defenceBonus);

/** At each index, the chance that `attacker` needs exactly so many blows to take `hp`. */
function blowsNeeded(attacker: Fighter, hp: number): number[] {
  const { strength, damage } = attacker.attributes;
  const damages = sums(damage.count, damage.sides).map((sum) => sum + strength);
  const chances = [0];
  for (let standing = new Map([[hp, 1]]); standing.size > 0; ) {
    const next = new Map<number, number>();
    for (const [had, chance] of standing) {
      for (const dealt of damages) {
        const left = Math.max(0, had - dealt);
        next.set(left, (next.get(left) ?? 0) + chance / damages.length);
      }
    }
    chances.push(next.get(0) ?? 0);
    next.delete(0);
    standing = next;
  }
  return chances;
}

/** The chance that a side which lands `share` of the blows lands `own` before the other lands `rivals`. */
function race(share: number, own: number, rivals: number): number {
  if (own === 0 || rivals === 0) return Number(own === 0);
  return share * race(share, own - 1, rivals) + (1 - share) * race(share, own, rivals - 1);
}

const expected = (chances: number[], worth: (index: number) => number): number =>
  chances.reduce((sum, chance, index) => sum + chance * worth(index), 0);

/** The first fighter's exact chance of winning, from full health unless HP are given. */
export function winChance(
  first: Fighter,
  second: Fighter,
  firstHp: number = first.attributes.hp,
  secondHp: number = second.attributes.hp,
): number {
  const share = chanceToLand(first, second) / (chanceToLand(first, second) + chanceToLand(second, first));
  if (firstHp === 0 || secondHp === 0) return Number(secondHp === 0);
  // A side that can never hit loses for certain, which a sum of fractions would only come close to.
  if (share === 0 || share === 1) return share;
  const rivalsNeed = blowsNeeded(second, firstHp);
  return expected(blowsNeeded(first, secondHp), (own) =>
    expected(rivalsNeed, (rivals) => race(share, own, rivals)),
  );
}
