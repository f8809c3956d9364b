import type { Recorded } from '../../community/boards/results.ts';
import type { Language } from '../../text/languages.ts';
import { type BySide, SIDES, type Side } from './rules/bout.ts';
import { Duel, type DuelState } from './rules/duel.ts';

/** Stands in a side's place for the monsters, and for a player who has been erased. */
export const NOBODY = '';

/** Why a duel between two players moves no rating. */
export type Unrated = 'noServer' | 'twoChannels' | 'erased' | 'enoughToday';

/** What a finished duel changed. */
export interface Settlement {
  /** The winner's new trophies. */
  readonly recorded: Recorded;
  readonly ratings?: BySide<{ readonly before: number; readonly after: number }>;
  readonly unrated?: Unrated;
  /** The pair's wins against each other, this duel included. */
  readonly tally?: BySide<number>;
}

export interface DuelSession {
  readonly id: string;
  readonly guildId: string | null;
  readonly channelId: string;
  /** It was accepted outside its challenge's channel, so its own may be one that the challenger cannot see. */
  readonly inTwoChannels?: boolean;
  /** The challenger's language. */
  readonly language: Language;
  readonly players: BySide<string>;
  readonly duel: DuelState;
  readonly movedAt: number;
  /** When a card in the duel's own channel began the wait for the second pick of this bout. */
  readonly pickShownAt?: number;
  readonly settlement?: Settlement;
  /** It ended with no result, because a player was banned or erased, or gave up before the first bout. */
  readonly calledOff?: boolean;
}

export const isOver = ({ duel, calledOff }: DuelSession): boolean =>
  calledOff === true || new Duel(duel).winner !== undefined;

export const sideOf = ({ players }: DuelSession, userId: string): Side | undefined =>
  SIDES.find((side) => players[side] === userId);

type Whereabouts = Pick<DuelSession, 'guildId' | 'channelId'>;

/** Whether these are in one server or, outside servers, in one chat. */
export const isSamePlace = (one: Whereabouts, other: Whereabouts): boolean =>
  one.guildId === other.guildId && (one.guildId !== null || one.channelId === other.channelId);
