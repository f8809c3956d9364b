import type { Admit } from '../../discord/gate.ts';
import { PlayerError } from '../../errors.ts';
import type { Services } from '../game.ts';
import type { Eraser } from '../privacy/eraser.ts';
import { communityText } from '../text/index.ts';

/** The community's part of the router's gate: bans, games that are off, erasures that are waiting, and remembered names. */
export function admission({ members, disabledGames, logger }: Services, eraser: Eraser): Admit {
  return (request, { openToAll }) => {
    const text = communityText[request.language];
    if (!eraser.catchUp(request.userId)) throw new PlayerError(text.privacy.unfinished);
    if (!openToAll && members.isBanned(request)) throw new PlayerError(text.moderation.youAreBanned);
    if (disabledGames.has(request.guildId, request.command)) throw new PlayerError(text.moderation.gameIsOff);
    try {
      members.rename(request);
    } catch (error) {
      logger.debug({ err: error }, 'A new name could not be saved, and will be at the next request');
    }
  };
}
