import { monthOf, shiftDay, shiftMonth, today } from '../../calendar.ts';
import type { Language } from '../../text/languages.ts';

/** A user, and the server where their result counts. That is null outside a server. */
export interface Player {
  readonly userId: string;
  readonly guildId: string | null;
}

export interface BoardText {
  readonly name: string;
  readonly rankedBy: string;
  /** How a day or a month is ranked, if that differs. */
  readonly periodsRankedBy?: string;
  /** A score with its unit, if that is not points. */
  readonly figure?: (score: number) => string;
  /** How far a game with this shortfall got. It is shown in place of the time. */
  readonly shortfall?: (shortfall: number) => string;
}

export interface Board {
  /** Its value in the leaderboard's `game` option, and its name in the database. */
  readonly id: string;
  /**
   * By each player's `best` score, by the `sum` of their scores, or by their latest `rating`, which has no periods.
   * A `championship` ranks a day by score, shortfall and time, and a longer period by the points of its days' places.
   */
  readonly ranking: 'best' | 'sum' | 'rating' | 'championship';
  /** Outside the all-time board, only so many of a player's games count each day. */
  readonly countedEachDay?: number;
  text(language: Language): BoardText;
}

export interface Standing {
  readonly place: number;
  readonly userId: string;
  readonly score: number;
  /** How far short of its end the game stopped, where that counts. Of two equal scores the lower ranks higher. */
  readonly shortfall: number;
  /** Then the lower of these does. It is when the score was reached, or a championship day's time. */
  readonly tiebreak: number;
}

export const PERIODS = ['today', 'yesterday', 'month', 'last-month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** A span is a period fixed in time: a day, a month, or this one. */
export const ALL_TIME = '';

export const isDay = (span: string): boolean => /^\d{4}-\d\d-\d\d$/.test(span);

export function spanOf(period: Period): string {
  const day = today();
  const spans: Record<Period, string> = {
    today: day,
    yesterday: shiftDay(day, -1),
    month: monthOf(day),
    'last-month': shiftMonth(monthOf(day), -1),
    all: ALL_TIME,
  };
  return spans[period];
}

/** The period that a board is shown for, when `asked` is what the user chose. */
export function periodFor({ ranking }: Board, asked: Period | undefined): Period {
  if (ranking === 'rating') return 'all';
  return asked ?? (ranking === 'championship' ? 'today' : 'all');
}
