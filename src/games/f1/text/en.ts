import { labels } from '../../../discord/definitions.ts';
import { english } from '../../../text/format.ts';
import {
  OPPONENTS_PER_LEVEL,
  POINTS_PER_CREDIT,
  POINTS_PER_OPPONENT,
  ROWS_PER_TICK,
  SPRINT_TICKS,
  STARTING_LIVES,
} from '../rules/constants.ts';

const { number, count } = english;

/** The lines above and below the track are no wider than it, so that a phone does not wrap them. */
export const en = {
  format: english,
  commands: labels({
    f1: ['f1', 'Dodge the traffic in a Formula 1 race'],
    'f1 start': ['start', 'Start a race'],
    'f1 start mode': ['mode', 'How to race. Leave it out for a classic race'],
  }),
  help: {
    title: 'Formula 1',
    summary: 'Dodge the traffic in real time.',
    start: 'Race',
    rules: [
      'You are the `##` car. Steer through the gaps: `/f1 start`.',
      `- The road moves ${ROWS_PER_TICK[1]} rows a tick, or ${ROWS_PER_TICK[2]} at speed 2. Go takes a tick at once.`,
      `- Each car passed scores ${POINTS_PER_OPPONENT}, and every ${number(POINTS_PER_CREDIT)} points earn a credit.`,
      `- A crash, sideways too, takes one of your ${STARTING_LIVES} lives, or else a credit. With neither, the race is over.`,
      `- After every ${OPPONENTS_PER_LEVEL} cars, the gaps lie further apart.`,
      '- Step by step has no clock, and is not ranked.',
      `- The daily race is ${SPRINT_TICKS} ticks on the same road for all. Your first try counts.`,
    ],
  },
  boards: {
    f1: { name: 'Formula 1', rankedBy: 'By best score in a classic race' },
    daily: { name: 'Daily race', rankedBy: 'By score, then by time. A new road opens at midnight UTC' },
  },
  modes: { classic: 'Classic race', step: 'Step by step', daily: 'Daily race' },
  labels: { score: 'Score', lives: 'Lives', credits: 'Credits', speed: 'Speed' },
  controls: { left: 'Left', go: 'Go', right: 'Right', speed: 'Speed', pause: 'Pause', stop: 'Stop' },
  resume: 'Resume',
  again: 'Race again',
  news: {
    creditEarned: '🪙 **NEW CREDIT!** 🪙',
    lifeLost: '💥 **CRASH!** One life lost',
    creditLost: '💥 **CRASH!** One credit spent',
  },
  ends: {
    crashed: '💥 **Game Over**',
    stopped: '🛑 **Game Over:** you pulled in',
    finished: '🏁 **Game Over:** you finished!',
  },
  reopened: (mode: string): string => `↩️ ${mode}, still open`,
  paused: '⏸️ **Paused.** Press any button',
  slow: '🐢 Slow link: press to drive',
  unsaved: '⚠️ Not saved yet. Retrying…',
  nextCredit: (score: number): string => `Next credit at ${number(score)}`,
  ticksLeft: (ticks: number): string => `${count(ticks, 'tick', 'ticks')} to the flag`,
  practice: 'Practice',
  unranked: 'This run is not ranked',
  time: (seconds: number): string => `Ranked, in ${number(seconds)} s`,
  ranked: 'See `/leaderboard` for places',
  none: 'You are not in a race. Start one with `/f1 start`.',
};
