// Samples of every picture, for the contact sheet and the tests.

import { SeededDice } from '../src/dice.ts';
import { MAX_PERIODS, type Results } from '../src/games/battle/log/read/tally.ts';
import { battlePicture } from '../src/games/battle/pictures/battle.ts';
import { heroesPicture } from '../src/games/battle/pictures/heroes.ts';
import { type Chart, chartPicture } from '../src/games/battle/report/chart.ts';
import { type BattleState, opponentOf, type Side } from '../src/games/battle/rules/battle.ts';
import {
  HERO_IDS,
  HEROES,
  type HeroId,
  MONSTER_IDS,
  MONSTERS,
  type MonsterId,
} from '../src/games/battle/rules/classes.ts';
import type { Roll } from '../src/games/battle/rules/fighter.ts';
import { winChance } from '../src/games/battle/rules/odds.ts';
import { en } from '../src/games/battle/text/en.ts';
import { duelPicture } from '../src/games/duel/pictures/duel.ts';
import { Duel } from '../src/games/duel/rules/duel.ts';
import { duelText } from '../src/games/duel/text/index.ts';
import { podiumPicture } from '../src/games/f1/pictures/podium.ts';
import { drivingPicture, finishPicture } from '../src/games/f1/sprint/picture/picture.ts';
import { drawPuzzle } from '../src/games/f1/sprint/rules/puzzle.ts';
import { review } from '../src/games/f1/sprint/rules/review.ts';
import { follow } from '../src/games/f1/sprint/rules/road.ts';
import { gravePicture, type PetLook, petPicture } from '../src/games/pet/pictures/pet.ts';
import { MOODS } from '../src/games/pet/pictures/pets/face.ts';
import { COATS, SPECIES, type Species } from '../src/games/pet/rules/pet.ts';
import { adoptPet } from '../src/games/pet/rules/species.ts';
import { duelAfter } from '../test/games/duel/duels.ts';

type Sample = () => Buffer;

const { classes, miss, victory, defeat } = en;

function pets(species: Species): Sample[] {
  const { food, toy } = adoptPet('Sample', species);
  const props = [food, toy, 'soap', 'medicine'] as const;
  const plain: PetLook = { species, coat: 'classic', mood: 'content', stage: 'adult', prop: null };
  const looks: Partial<PetLook>[] = [
    { stage: 'baby' },
    ...COATS.map((coat, index) => ({ coat, prop: props[index] })),
    { stage: 'elder' },
    ...MOODS.map((mood) => ({ mood })),
  ];
  return looks.map((look) => () => petPicture({ ...plain, ...look }));
}

/** The face-off, then each side's miss, hit and final blow. */
export function battles(hero: HeroId, monster: MonsterId): Sample[] {
  const hp = { hero: HEROES[hero].attributes.hp, monster: MONSTERS[monster].attributes.hp };
  const start: BattleState = { hero, monster, hp, rounds: [] };
  const roll = (total: number): Roll => ({ dice: [total], bonus: 0, total });
  const after = (attacker: Side, damage: number): BattleState => ({
    ...start,
    hp: { ...hp, [opponentOf(attacker)]: hp[opponentOf(attacker)] - damage },
    rounds: [
      {
        initiative: { hero: roll(1), monster: roll(1), [attacker]: roll(2) },
        ties: 0,
        attacker,
        attack: roll(damage),
        defence: roll(1),
        damage: damage > 0 ? roll(damage) : null,
      },
    ],
  });
  const states = [
    start,
    ...[0, 10, hp.monster].map((damage) => after('hero', damage)),
    ...[0, 9, hp.hero].map((damage) => after('monster', damage)),
  ];
  const labels = { miss, victory, defeat, hero: classes[hero], monster: classes[monster] };
  return states.map((state) => () => battlePicture(state, labels));
}

/** A made-up log of `total` battles. */
function chart(total: number): Sample {
  const size = Math.ceil(total / MAX_PERIODS);
  const tally = (count: number, rate: number): Results => {
    const wins = Math.round(count * rate);
    return { wins, losses: count - wins };
  };
  const periods = Array.from({ length: Math.ceil(total / size) }, (_, index) =>
    tally(Math.min(size, total - index * size), 0.4 + index / 100 + Math.cos(index * 2) / 5),
  );
  const matchup: Chart['matchup'] = (hero, monster) => {
    const cell = HERO_IDS.indexOf(hero) * MONSTER_IDS.length + MONSTER_IDS.indexOf(monster);
    const count = Math.ceil((total - cell) / (HERO_IDS.length * MONSTER_IDS.length));
    return tally(count, winChance(HEROES[hero], MONSTERS[monster]));
  };
  const first = 'Nov 14, 2023';
  const labels = {
    wins: 'Wins',
    losses: 'Losses',
    first,
    last: total > 1 ? 'Mar 30, 2024' : first,
    classes: en.classes,
  };
  return () => chartPicture({ periods, matchup, labels });
}

const FINISHERS = [
  { place: 1, name: 'Marisol', score: '10,800' },
  { place: 2, name: 'João Pedro da Silva', score: '9,900' },
  { place: 3, name: 'Bruna 🏁', score: '8,400' },
];

const ROAD = drawPuzzle(new SeededDice(8));
const COIN_LINE = ROAD.map(({ coin }) => coin);
const SPRINTS = [
  ...[0, 4].map((waves) => () => drivingPicture(ROAD, follow(ROAD, COIN_LINE.slice(0, waves)))),
  () => finishPicture(ROAD, review({ road: ROAD, line: COIN_LINE })),
];

const DUELS = [
  Duel.begin('player'),
  Duel.begin('monsters'),
  duelAfter('warrior:4 > warrior:2'),
  duelAfter('barbarian:3 < barbarian:0'),
  duelAfter('barbarian:3 > kobold:2'),
  duelAfter('warrior:0 > warrior:3', 'paladin:6 > paladin:2'),
  duelAfter('barbarian:3 < orc:0', 'warrior:0 < undead:4'),
];

/** Every sprite, scene and pose at least once, by kind of picture. */
export const GALLERY = {
  pet: SPECIES.flatMap(pets),
  grave: SPECIES.flatMap((species) => COATS.map((coat) => () => gravePicture({ species, coat }))),
  battle: [...battles('warrior', 'undead'), ...battles('barbarian', 'orc'), ...battles('paladin', 'kobold')],
  heroes: [() => heroesPicture(classes)],
  duel: DUELS.map(
    ({ state }) =>
      () =>
        duelPicture(state, duelText.en),
  ),
  sprint: SPRINTS,
  podium: [3, 2, 1, 0].map((count) => () => podiumPicture(FINISHERS.slice(0, count))),
  chart: [1, 6, 100, 1_000_000].map(chart),
} satisfies Record<string, Sample[]>;
