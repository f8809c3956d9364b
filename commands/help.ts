import { helpMessage } from '../src/community/help/cards.ts';
import { communityText } from '../src/community/text/index.ts';
import type { Command } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/errors.ts';
import type { Arcade } from '../src/games/index.ts';

export function helpCommand({ games, disabledGames }: Arcade): Command {
  return {
    definition: definitionsFrom(communityText).command('help'),
    cardActions: ['rules'],
    openToAll: true,
    run(request) {
      const { press, action, guildId } = request;
      if (press && action !== 'rules') throw new UnknownActionError();
      return {
        kind: press ? 'update' : 'private',
        message: helpMessage(disabledGames.leaveOut(guildId, games), request),
      };
    },
  };
}
