import { DAY_MS, dayOf, MINUTE_MS } from '../../../calendar.ts';
import type { Language } from '../../../text/languages.ts';
import type { Sprint } from '../sprint/sprint.ts';

export const ENTRY_MS = 10 * MINUTE_MS;
export const RACING_MS = 4 * MINUTE_MS;
export const KEPT_MS = 7 * DAY_MS;

export interface Entrant {
  readonly userId: string;
  /** Absent until they have finished. */
  readonly score?: number;
}

/** An entrant's own sprint. */
export interface Entry extends Sprint {
  readonly grandPrixId: string;
}

export interface GrandPrix {
  /** It also names the road, which takes the installation's secret to work out. */
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** There is none on game night, or once they have been erased. */
  readonly openerId?: string;
  /** Only on game night. `messageId` is its post's, from when that is made until it has been given the podium. */
  readonly night?: { readonly roleId?: string; readonly messageId?: string };
  readonly language: Language;
  /** How many cards members have asked for. Only the last keeps itself up to date, as does a game night's post. */
  readonly cards: number;
  readonly phase: 'entry' | 'racing' | 'over';
  /** When the phase ends by itself, unless something puts that off. Once it is over, when it is forgotten. */
  readonly until: number;
  /** Those who have finished stand in the order in which they did. */
  readonly entrants: readonly Entrant[];
  /** The day of its podium, on which its points count. */
  readonly day?: string;
  /** Somebody scored, and the message that names the winner has yet to be sent. */
  readonly unannounced?: boolean;
  /** Somebody scored, and no card has shown the podium yet. */
  readonly unseen?: boolean;
}

/** Of one whose entry has yet to be closed. */
export const openingDayOf = ({ until }: GrandPrix): string => dayOf(until - ENTRY_MS);

export const entrantOf = ({ entrants }: GrandPrix, userId: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.userId === userId);

export const without = (grandPrix: GrandPrix, userId: string): GrandPrix => ({
  ...grandPrix,
  entrants: grandPrix.entrants.filter((entrant) => entrant.userId !== userId),
});

export const participantsOf = ({ openerId, entrants }: GrandPrix): string[] =>
  [openerId, ...entrants.map(({ userId }) => userId)].filter((userId) => userId !== undefined);

/** False for a game night whose post was never made, as far as the bot can tell. */
export const isKnownToPlayers = ({ night, entrants }: GrandPrix): boolean =>
  !night || night.messageId !== undefined || entrants.length > 0;
