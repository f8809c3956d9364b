import type { Arcade } from '../src/arcade.ts';
import { leaderboard, personalBests } from '../src/community/boards/cards.ts';
import { boardOf, RANKED_GAMES } from '../src/community/boards/scores.ts';
import type { Command } from '../src/discord/command.ts';
import { choice, command, oneOf, required } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/router.ts';
import { textFor } from '../src/text/index.ts';

const definition = command(
  'leaderboard',
  required(choice('leaderboard game', RANKED_GAMES, (text) => text.leaderboard.games)),
);

export function leaderboardCommand({ storage: { scores } }: Arcade): Command {
  return {
    definition,
    run({ userId, guildId, locale, options }) {
      const text = textFor(locale);
      if (guildId === null) {
        return { kind: 'public', message: personalBests(text, (game) => scores.best(boardOf(game), userId)) };
      }
      const game = oneOf(RANKED_GAMES, options.game);
      if (!game) throw new UnknownActionError();
      const board = boardOf(game);
      const [top, own] = [scores.top(board, guildId), scores.standing(board, guildId, userId)];
      return { kind: 'public', message: leaderboard(text, game, top, own) };
    },
  };
}
