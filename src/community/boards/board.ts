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
  /** What a profile calls a player's best, if that is not their best score. */
  readonly best?: string;
}

export interface Board {
  /** Its value in the leaderboard's `game` option, and its name in the database. */
  readonly id: string;
  /**
   * By each player's `best` score, by the `sum` of their scores, or by their latest `rating`, which has no periods.
   * A `championship` ranks a day by score, and a longer period by the points of its days' places.
   */
  readonly ranking: 'best' | 'sum' | 'rating' | 'championship';
  /** On a board of bests, the least that takes a place. Without it any score does, even one below zero. */
  readonly lowestPlaced?: number;
  /** Outside the all-time board, only so many of a player's games count each day. */
  readonly countedEachDay?: number;
  text(language: Language): BoardText;
}

export interface Standing {
  readonly place: number;
  readonly userId: string;
  readonly score: number;
}

/** Those who share a title or a win. `names` gives the first few, and says how many more there are. */
export interface Winners {
  readonly names: string;
  readonly isShared: boolean;
  readonly score: number;
}

/** Equal scores share a place, and leave the next ones empty: 1, 1, 3. */
export function withPlaces<Entry extends { readonly score: number }>(
  bestFirst: readonly Entry[],
): (Entry & { place: number })[] {
  let place = 0;
  return bestFirst.map((entry, index) => {
    if (entry.score !== bestFirst[index - 1]?.score) place = index + 1;
    return { ...entry, place };
  });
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
