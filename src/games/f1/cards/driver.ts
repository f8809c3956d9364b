import type { Request } from '../../../discord/request.ts';

/** Whose race it is, as of their latest request. */
export type Driver = Pick<Request, 'userId' | 'displayName' | 'guildId' | 'language' | 'shard'>;
