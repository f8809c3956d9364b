import type { Request } from '../../discord/request.ts';
import type { WriteFailure } from '../../discord/write-failure.ts';
import type { Database } from '../../storage/database.ts';
import { Sessions } from '../../storage/sessions.ts';
import type { Language } from '../../text/languages.ts';

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** After so many game nights in a row with no player, no more are posted. */
export const MOST_EMPTY_NIGHTS = 3;

export interface Night {
  readonly day: Weekday;
  readonly hour: number;
  readonly roleId?: string;
  readonly since: number;
  readonly emptyNights: number;
}

/** What a server's moderators have set. It names no user, so no erasure has to reach it. */
export interface Home {
  readonly channelId: string;
  readonly hour: number;
  readonly language: Language;
  /** When it was set. Nothing that was due before then is posted. */
  readonly since: number;
  readonly lastMorningAt?: number;
  readonly night?: Night;
  /** Why the latest post was not made, if it was not. */
  readonly lastFailure?: Pick<WriteFailure, 'status' | 'code'> & { readonly at: number };
}

export const hasStopped = ({ emptyNights }: Night): boolean => emptyNights >= MOST_EMPTY_NIGHTS;

/** Each server's home channel, by the server's id. */
export class Homes extends Sessions<Home> {
  constructor(database: Database) {
    super(database, { name: 'home' });
  }

  /** The language of a message that several people share: the server's or, where none is set, its opener's. */
  sharedLanguage({ guildId, language }: Pick<Request, 'guildId' | 'language'>): Language {
    return this.get(guildId ?? '')?.language ?? language;
  }

  /** A game calls this when a game night of its own is over. */
  noteNight(guildId: string, wasPlayed: boolean): void {
    const home = this.get(guildId);
    if (!home?.night) return;
    const emptyNights = wasPlayed ? 0 : home.night.emptyNights + 1;
    this.save(guildId, { ...home, night: { ...home.night, emptyNights } });
  }
}
