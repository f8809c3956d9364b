import { type Dice, pick, SeededDice } from '../src/dice.ts';
import { type Choice, otherSide, type Side } from '../src/games/duel/rules/bout.ts';
import { Duel, drawChoice } from '../src/games/duel/rules/duel.ts';
import { type Strategy, solvePosition } from '../src/games/duel/rules/equilibrium.ts';
import { FEATS, featsOf } from '../src/games/duel/rules/feats.ts';
import { legalChoices, type Position } from '../src/games/duel/rules/position.ts';
import { median, rounded } from './figures.ts';

type Player = (position: Position, side: Side, dice: Dice) => Choice;

const DUELS = 5000;
const DUELS_A_WEEK = 21;

const strategies = new Map<string, Strategy>();

/** The solver gives the rival's strategy, so the player takes the rival's place. */
const perfect: Player = (position, side, dice) => {
  const seated = { challenger: position[otherSide(side)], rival: position[side] };
  const key = JSON.stringify(seated);
  const strategy = strategies.get(key) ?? solvePosition(seated).strategy;
  strategies.set(key, strategy);
  return drawChoice(strategy, dice);
};

const random: Player = (position, side, dice) => pick(dice, legalChoices(position[side]));

/** With no rival, the challenger fights the monsters. */
function play(dice: Dice, challenger: Player, rival?: Player): Duel {
  const duel = Duel.begin(rival ? 'player' : 'monsters');
  while (duel.awaited.length > 0) {
    if (rival) duel.choose('rival', rival(duel.position, 'rival', dice), dice);
    duel.choose('challenger', challenger(duel.position, 'challenger', dice), dice);
  }
  if (duel.atDecider) duel.playDecider(dice);
  return duel;
}

/** A bout and the win chance after it, beginning in a process that has solved nothing. */
function timeFirstBouts(dice: Dice): object {
  const times = Array.from({ length: DUELS }, () => {
    const start = performance.now();
    const duel = Duel.begin('monsters');
    duel.choose('challenger', random(duel.position, 'challenger', dice), dice);
    return { chance: duel.winChance, ms: performance.now() - start };
  }).map(({ ms }) => ms);
  return {
    'first ms': rounded(times[0] ?? 0),
    'median ms': rounded(median(times)),
    'worst ms': rounded(Math.max(...times)),
  };
}

function countFeats(dice: Dice, challenger: Player, rival?: Player): object {
  const duels = Array.from({ length: DUELS }, () => play(dice, challenger, rival));
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const feats = FEATS.map((feat) => {
    const share = duels.filter(({ state }) => featsOf(state, 'challenger').includes(feat)).length / DUELS;
    return [feat, `${percent(share)} (${percent(1 - (1 - share) ** DUELS_A_WEEK)})`];
  });
  const won = duels.filter(({ winner }) => winner === 'challenger').length / DUELS;
  return { won: percent(won), ...Object.fromEntries(feats) };
}

export function benchDuel(): void {
  const dice = new SeededDice(1);
  console.table({ 'a bout, solved': timeFirstBouts(dice) });
  console.log(`Trophies earned in one duel (and within ${DUELS_A_WEEK}), over ${DUELS} duels:`);
  console.table({
    'perfect against the monsters': countFeats(dice, perfect),
    'random against the monsters': countFeats(dice, random),
    'perfect against perfect': countFeats(dice, perfect, perfect),
    'perfect against random': countFeats(dice, perfect, random),
    'random against perfect': countFeats(dice, random, perfect),
  });
}
