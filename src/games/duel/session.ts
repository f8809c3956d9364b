import { isWaitOver, MINUTE_MS } from '../../calendar.ts';
import type { Recorded } from '../../community/boards/results.ts';
import type { Language } from '../../text/languages.ts';
import { CLAIM_MINUTES } from './limits.ts';
import { type BySide, SIDES, type Side } from './rules/bout.ts';
import { Duel, type DuelState } from './rules/duel.ts';

/** Stands in a side's place for the monsters, and for a player who has been erased. */
export const NOBODY = '';

/** What a finished duel changed. */
export interface Settlement {
  /** The winner's new trophies. */
  readonly recorded: Recorded;
  readonly ratings?: BySide<{ readonly before: number; readonly after: number }>;
  /** The pair's wins against each other, this duel included. */
  readonly tally?: BySide<number>;
}

export interface DuelSession {
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  /** The challenger's. */
  readonly language: Language;
  readonly players: BySide<string>;
  readonly duel: DuelState;
  readonly movedAt: number;
  readonly settlement?: Settlement;
  /** It ended with no result, because a player was banned or erased. */
  readonly calledOff?: boolean;
}

export const isOver = ({ duel, calledOff }: DuelSession): boolean =>
  calledOff === true || new Duel(duel).winner !== undefined;

export const sideOf = ({ players }: DuelSession, userId: string): Side | undefined =>
  SIDES.find((side) => players[side] === userId);

/** While one choice is secret, making it was the duel's last move. */
export function msUntilClaim({ movedAt }: DuelSession): number {
  const waitMs = CLAIM_MINUTES * MINUTE_MS;
  return isWaitOver(movedAt + waitMs, waitMs) ? 0 : movedAt + waitMs - Date.now();
}
