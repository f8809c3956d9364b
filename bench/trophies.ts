// How often a good player earns each trophy of the pet, the mascot and the battle. Races and duels have their own.
import { type Dice, SeededDice } from '../src/dice.ts';
import { Battle } from '../src/games/battle/rules/battle.ts';
import type { HeroId } from '../src/games/battle/rules/classes.ts';
import { featsOf as battleFeats } from '../src/games/battle/trophies.ts';
import { featsOf as mascotFeats } from '../src/games/mascot/trophies.ts';
import {
  EACH_TURN,
  FILTH,
  type PetAction,
  SORROW,
  STARVING,
  type Stats,
} from '../src/games/pet/rules/constants.ts';
import { adoptPet, restorePet } from '../src/games/pet/rules/species.ts';
import { featsOf as petFeats } from '../src/games/pet/trophies.ts';
import { rounded } from './figures.ts';

const GAMES = 10_000;

/** Sees to whichever need is the fewest turns from doing harm. */
export function mostUrgent({ hunger, happiness, cleanliness }: Omit<Stats, 'life'>): PetAction {
  const turnsLeft: [PetAction, number][] = [
    ['clean', (FILTH.upTo - cleanliness) / EACH_TURN.cleanliness],
    ['play', (SORROW.upTo - happiness) / EACH_TURN.happiness],
    ['feed', (STARVING.from - hunger) / EACH_TURN.hunger],
  ];
  return turnsLeft.reduce((best, each) => (each[1] < best[1] ? each : best))[0];
}

/** A server is not one careful mind: a third of a mascot's turns go to whatever its carer fancies. */
function raise(dice: Dice, shared: boolean): string[] {
  const pet = adoptPet('Sample', 'dog');
  const feats: string[] = [];
  for (let pampered = true; pet.alive; ) {
    const before = restorePet(pet.state);
    const whim = shared && dice.roll(3) === 1;
    const careful = pet.state.ill ? 'medicate' : mostUrgent(pet.stats);
    pet.takeTurn(whim ? (dice.roll(2) === 1 ? 'feed' : 'play') : careful, dice);
    pampered &&= !pet.neglected;
    feats.push(...(shared ? mascotFeats(before, pet, true) : petFeats(pet, pampered)));
  }
  return feats;
}

function fight(dice: Dice, hero: HeroId): string[] {
  const battle = Battle.begin(hero, dice);
  battle.playToEnd(dice);
  return battleFeats(battle);
}

export function benchTrophies(): void {
  const dice = new SeededDice(1);
  const players: Record<string, () => string[]> = {
    'a careful owner': () => raise(dice, false),
    'a server': () => raise(dice, true),
    'the Barbarian': () => fight(dice, 'barbarian'),
    'the Paladin': () => fight(dice, 'paladin'),
  };
  const rows = Object.entries(players).flatMap(([player, play]) => {
    const earned = Array.from({ length: GAMES }, () => [...new Set(play())]).flat();
    return [...new Set(earned)].map((trophy) => ({
      trophy,
      player,
      '% of games': rounded((100 * earned.filter((each) => each === trophy).length) / GAMES),
    }));
  });
  console.table(rows);
}
