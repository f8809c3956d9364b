import { PERIODS } from '../src/community/boards/board.ts';
import { leaderboard, personalBests } from '../src/community/boards/cards.ts';
import { communityText } from '../src/community/text/index.ts';
import type { Command } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, oneOf, required } from '../src/discord/definitions.ts';
import type { Request } from '../src/discord/request.ts';
import { UnknownActionError } from '../src/errors.ts';
import { type Arcade, listOf } from '../src/games/index.ts';
import { languageOf } from '../src/text/languages.ts';

const { command, choiceOption } = definitionsFrom(communityText);

const MENUS = ['game', 'period'];

/** Each menu sets one option, the game or the period. The other choices travel in its id. */
function readChoices(request: Request): Request['options'] {
  const { press, action, options, language } = request;
  if (!press) return { ...options, language };
  if (!MENUS.includes(action)) throw new UnknownActionError();
  return { ...readDetail(request, 'game', 'period', 'language'), [action]: press.choice };
}

export function leaderboardCommand(arcade: Arcade): Command {
  const boards = listOf(arcade.games).flatMap((game) => game.boards);
  const boardOf = (id: string | undefined): (typeof boards)[number] => {
    const board = boards.find((each) => each.id === id);
    if (!board) throw new UnknownActionError();
    return board;
  };
  const ids = boards.map(({ id }) => id);
  return {
    definition: command(
      'leaderboard',
      required(choiceOption('leaderboard game', ids, (id, language) => boardOf(id).text(language).name)),
      choiceOption(
        'leaderboard period',
        PERIODS,
        (period, language) => communityText[language].boards.periods[period],
      ),
    ),
    cardActions: MENUS,
    run(request) {
      const { guildId, press, place } = request;
      const { game, period, language = '' } = readChoices(request);
      const asked = oneOf(PERIODS, period);
      if (guildId === null) {
        // These are bests from everywhere, which the others in a group chat have no claim to.
        const kind = place === 'groupChat' ? 'private' : 'public';
        return { kind, message: personalBests(arcade, boards, request, asked) };
      }
      const shared = arcade.homes.sharedLanguage({ guildId, language: languageOf(language) });
      const view = { board: boardOf(game), period: asked, language: shared };
      return {
        kind: press ? 'update' : 'public',
        message: leaderboard(arcade, boards, view, { ...request, guildId }),
      };
    },
  };
}
