import type { Command, Reply } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, forServers, oneOf } from '../src/discord/definitions.ts';
import { DetailsGoneError } from '../src/discord/details.ts';
import { relativeTime } from '../src/discord/markdown.ts';
import type { ServerRequest } from '../src/discord/request.ts';
import { isStale, showCurrent } from '../src/discord/stale.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import type { Arcade } from '../src/games/index.ts';
import { mascotCard, mascotDetails, mascotTurn } from '../src/games/mascot/cards.ts';
import { nextTurnAt } from '../src/games/mascot/store.ts';
import { mascotText } from '../src/games/mascot/text/index.ts';
import { PET_ACTIONS, type PetAction } from '../src/games/pet/rules/constants.ts';
import { languageOf } from '../src/text/languages.ts';

export function mascotCommand({ games, homes, members }: Arcade): Command {
  const { mascots } = games.mascot;

  function care(request: ServerRequest, action: PetAction): Reply {
    const { userId, guildId } = request;
    const text = mascotText[request.language];
    const mascot = mascots.latest.get(guildId);
    if (!mascot) throw new PlayerError(text.none);
    const openedIn = languageOf(readDetail(request, 'turn', 'language').language);
    const language = homes.sharedLanguage({ guildId, language: openedIn });
    if (isStale(request, mascotTurn(mascot))) {
      return showCurrent({ language }, mascotCard(members, guildId, mascot, language));
    }
    const dueAt = nextTurnAt(mascot, userId);
    if (dueAt !== undefined) {
      throw new PlayerError(
        text[mascot.carers.at(-1) === userId ? 'othersFirst' : 'tooSoon'](relativeTime(dueAt)),
      );
    }
    return {
      kind: 'update',
      message: mascotCard(members, guildId, mascots.takeTurn(request, mascot, action), language),
    };
  }

  return forServers({
    definition: definitionsFrom(mascotText).command('mascot'),
    cardActions: PET_ACTIONS,
    run(request) {
      const { guildId } = request;
      const action = oneOf(PET_ACTIONS, request.action);
      if (action) return care(request, action);
      if (request.press && request.action !== 'show') throw new UnknownActionError();
      const language = homes.sharedLanguage(request);
      const mascot = { ...mascots.living(guildId, language), awards: [] };
      return { kind: 'public', message: mascotCard(members, guildId, mascot, language) };
    },
    details({ guildId, press, language }) {
      const mascot = mascots.latest.get(guildId);
      if (!mascot || mascot.id !== press?.detail) throw new DetailsGoneError(language);
      return mascotDetails(members, guildId, mascot, language);
    },
  });
}
