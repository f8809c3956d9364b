import { profileCard, profileDetails } from '../src/community/profile/card.ts';
import { communityText } from '../src/community/text/index.ts';
import type { Command } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import { type Arcade, listOf } from '../src/games/index.ts';

const { command, userOption } = definitionsFrom(communityText);

export function profileCommand(arcade: Arcade): Command {
  return {
    definition: command('profile', userOption('profile user')),
    run(request) {
      if (request.press) throw new UnknownActionError();
      const { guildId, language, namedUser, place } = request;
      const { userId, displayName } = namedUser ?? request;
      if (guildId === null && userId !== request.userId)
        throw new PlayerError(communityText[language].profile.onlyOwn);
      const message = profileCard(arcade, listOf(arcade.games), { userId, displayName, guildId }, language);
      // Outside a server it holds results from everywhere, which the others in a group chat have no claim to.
      return { kind: place === 'groupChat' ? 'private' : 'public', message };
    },
    details(request) {
      const { guildId, language } = request;
      const { userId } = guildId === null ? request : readDetail(request, 'userId');
      return profileDetails(arcade, listOf(arcade.games), { userId, guildId }, language);
    },
  };
}
