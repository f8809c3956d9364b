import { CHAMPIONSHIP_POINTS } from '../../../../community/boards/championship.ts';
import { english } from '../../../../text/format.ts';
import { LEAST_SCORERS } from '../../limits.ts';
import type { Grade } from '../rules/review.ts';
import * as RULES from '../rules/road.ts';

const { number, count } = english;
const coins = (taken: number): string => count(taken, 'coin', 'coins');

export const en = {
  help: {
    title: 'Daily race',
    summary: 'A new puzzle every day.',
    rules: [
      `Find the best line through ${RULES.WAVES} waves of traffic. Everybody gets the same road, with one try and no clock.`,
      `- Each press takes a gap. It scores ${RULES.POINTS_PER_SPEED} × your new speed, and ${RULES.POINTS_PER_COIN} more with its coin.`,
      `- Straight on adds 1 to your speed, one lane over keeps it, and each further lane takes 1 off. It starts at ${RULES.START.speed}, and stays from ${RULES.LOWEST_SPEED} to ${RULES.TOP_SPEED}.`,
      `- The day's winner gets ${CHAMPIONSHIP_POINTS[0]} points towards the month's title, and the next nine get fewer.`,
      `- \`/f1 gp\` opens a Grand Prix on a fresh road. With ${LEAST_SCORERS} or more drivers, it gives such points on a board of its own.`,
    ],
  },
  howToDrive: [
    `Plan ahead, and pick a gap in each wave. It scores ${RULES.POINTS_PER_SPEED} × your speed, and a 🪙 adds ${RULES.POINTS_PER_COIN}.`,
    `⚡ Each wave adds 1 to your speed, and each lane crossed takes 1 off. It stays from ${RULES.LOWEST_SPEED} to ${RULES.TOP_SPEED}.`,
  ].join('\n'),
  scored: ({ points, speed, hasCoin }: RULES.Pass): string =>
    `**+${number(points)}** for speed ${speed}${hasCoin ? ' and a coin 🪙' : ''}`,
  figures: (wave: number, score: number, speed: number): string =>
    `Wave **${wave}**/${RULES.WAVES} · Score **${number(score)}** · ⚡ Speed **${speed}**`,
  shareOfBest: (percent: number): string => `**${percent}%** of the best`,
  finish: {
    perfect: '🏁 **100%: you found the best line!**',
    behind: (percent: number, points: number): string =>
      `🏁 **${percent}%** of the best, and ${number(points)} behind it`,
    timedOut: (percent: number, points: number): string =>
      `⌛ Time ran out at **${percent}%**, ${number(points)} behind`,
    own: (score: number, taken: number): string => `🏎️ Score **${number(score)}** with ${coins(taken)}`,
    best: (score: number, taken: number): string =>
      `💎 Best possible **${number(score)}** with ${coins(taken)}`,
    stripKey: ({ best, close, far }: Record<Grade, string>, closeLoss: number): string =>
      `Each choice cost ${best} 0, ${close} up to ${closeLoss}, ${far} more`,
  },
  picture: {
    car: (lane: number, wave: number): string => `Your car is in lane ${lane}, before wave ${wave}.`,
    lines: (own: string, best: string): string =>
      `Your line, thin and red, took lanes ${own}. The best line, broad and blue, takes lanes ${best}.`,
    road: `The road has ${RULES.LANES} lanes, numbered from the top.`,
    wave: (wave: number, gaps: string, coin: number): string => `Wave ${wave}: gaps ${gaps}, coin ${coin}.`,
  },
};
