import { english } from '../../../text/format.ts';

const { number, count } = english;

/** The lines above and below the track are no wider than it, so that a phone does not wrap them. */
export const race = {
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
