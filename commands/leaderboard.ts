import { keyOf } from '../src/community/boards/board.ts';
import { leaderboard, personalBests } from '../src/community/boards/cards.ts';
import { communityText } from '../src/community/text/index.ts';
import type { Command } from '../src/discord/command.ts';
import { definitionsFrom, required } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/errors.ts';
import { type Arcade, listOf } from '../src/games/index.ts';

const { command, choiceOption } = definitionsFrom(communityText);

export function leaderboardCommand({ games, scores }: Arcade): Command {
  const boards = new Map(
    listOf(games)
      .flatMap((game) => game.boards)
      .map((board) => [board.id, board]),
  );
  const game = choiceOption(
    'leaderboard game',
    [...boards.keys()],
    (id, language) => boards.get(id)?.text(language).name ?? id,
  );
  return {
    definition: command('leaderboard', required(game)),
    run({ userId, guildId, language, options }) {
      if (guildId === null) {
        const bests = [...boards.values()].map(
          (board) =>
            [board, scores.overall(keyOf(board), userId, board.ranking === 'sum' ? 'sum' : 'max')] as const,
        );
        return { kind: 'public', message: personalBests(language, bests) };
      }
      const board = boards.get(options.game ?? '');
      if (!board) throw new UnknownActionError();
      const [top, own] = [scores.top(keyOf(board), guildId), scores.standing(keyOf(board), guildId, userId)];
      return { kind: 'public', message: leaderboard(language, board, top, own) };
    },
  };
}
