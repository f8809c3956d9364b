import { BATTLE_POINTS } from '../../games/battle/rules/battle.ts';
import { CONTEST_DIE } from '../../games/battle/rules/fighter.ts';
import * as F1 from '../../games/f1/rules/constants.ts';
import * as PET from '../../games/pet/rules/constants.ts';
import { english } from '../format.ts';

const { number, signed } = english;
const { CARE, EACH_TURN, FILTH, JOY, OLD_AGE, SCORE_WEIGHTS, SORROW, STARVING } = PET;

export const help = {
  pet: {
    title: 'Virtual pet',
    start: 'Adopt a pet',
    rules: [
      'Keep a dog, a cat or a penguin alive and happy: `/pet create`.',
      `- Each turn starts with hunger ${signed(EACH_TURN.hunger)}, happiness ${signed(EACH_TURN.happiness)} and cleanliness ${signed(EACH_TURN.cleanliness)}.`,
      `- You do one thing: feed (hunger ${signed(CARE.feed.change)}), play (happiness ${signed(CARE.play.change)}), clean (cleanliness ${signed(CARE.clean.change)}) or medicate (${PET.MEDICINE.chance}% to cure).`,
      `- Hunger ${STARVING.from} or more: life ${signed(STARVING.life)}.`,
      `- Cleanliness ${FILTH.upTo} or less: ${FILTH.chance}% to fall ill, with life ${signed(FILTH.life)}.`,
      `- Happiness ${JOY.from} or more: ${JOY.chance}% chance of life ${signed(JOY.life)}. At ${SORROW.upTo} or less: ${SORROW.chance}% chance of life ${signed(SORROW.life)}.`,
      `- It dies when life runs out. Each turn past age ${OLD_AGE.after} it has a ${OLD_AGE.chance}% chance to die, and each turn ill, ${PET.ILLNESS.chance}%.`,
      `- Score: age × ${SCORE_WEIGHTS.age} + cleanliness × ${SCORE_WEIGHTS.cleanliness} + happiness × ${SCORE_WEIGHTS.happiness} − hunger × ${-SCORE_WEIGHTS.hunger}.`,
    ],
  },
  battle: {
    title: 'Medieval Battle',
    start: 'Fight',
    rules: [
      'Pick a hero and meet one of three monsters: `/battle start`.',
      `- Each round both roll 1d${CONTEST_DIE} + agility, and the higher one attacks. Ties are rolled again.`,
      `- It hits if 1d${CONTEST_DIE} + agility + strength beats 1d${CONTEST_DIE} + agility + defence.`,
      '- A hit deals the damage dice + strength, until one of them has no HP.',
      `- Won or lost, a battle is logged and is worth ${BATTLE_POINTS} points less its rounds. \`/report\` sums them up.`,
    ],
  },
  f1: {
    title: 'Formula 1',
    start: 'Race',
    rules: [
      'You are the `##` car. Steer through the gaps: `/f1 start`.',
      `- The road moves ${F1.ROWS_PER_TICK[1]} rows a tick, or ${F1.ROWS_PER_TICK[2]} at speed 2. Go takes a tick at once.`,
      `- Each car passed scores ${F1.POINTS_PER_OPPONENT}, and every ${number(F1.POINTS_PER_CREDIT)} points earn a credit.`,
      `- A crash, sideways too, takes one of your ${F1.STARTING_LIVES} lives, or else a credit. With neither, the race is over.`,
      `- After every ${F1.OPPONENTS_PER_LEVEL} cars, the gaps lie further apart.`,
      '- Step by step has no clock, and is not ranked.',
      `- The daily race is ${F1.SPRINT_TICKS} ticks on the same road for all. Your first try counts.`,
    ],
  },
  footer: '/leaderboard shows who is best. /privacy shows or erases what is stored about you.',
};
