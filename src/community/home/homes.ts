import type { Request } from '../../discord/request.ts';
import type { Database } from '../../storage/database.ts';
import { Sessions } from '../../storage/sessions.ts';
import type { Language } from '../../text/languages.ts';

/** What a server's moderators have set. It names no user, so no erasure has to reach it. */
export interface Home {
  readonly channelId: string;
  readonly hour: number;
  readonly language: Language;
}

/** Each server's home channel, by the server's id. */
export class Homes extends Sessions<Home> {
  constructor(database: Database) {
    super(database, { name: 'home' });
  }

  /** The language of a message that several people share: the server's or, where none is set, its opener's. */
  sharedLanguage({ guildId, language }: Pick<Request, 'guildId' | 'language'>): Language {
    return this.get(guildId ?? '')?.language ?? language;
  }
}
