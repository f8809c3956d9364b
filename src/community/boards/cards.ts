import { COLOURS } from '../../discord/card.ts';
import type { Message } from '../../discord/message.ts';
import type { Text } from '../../text/index.ts';
import { RANKED_GAMES, type RankedGame, type Standing } from './scores.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function scoreOf({ leaderboard }: Text, game: RankedGame, score: number): string {
  return game === 'battle' ? leaderboard.wins(score) : leaderboard.points(score);
}

/** Users are named by mention alone, so a board shows nothing that a player typed. */
export function leaderboard(
  text: Text,
  game: RankedGame,
  top: Standing[],
  own: Standing | undefined,
): Message {
  const { games, rankedBy, empty, unplaced } = text.leaderboard;
  const { number } = text.format;
  const line = ({ place, userId, score, tiebreak }: Standing): string => {
    const time = game === 'daily' ? ` · ${number(tiebreak / 1000)} s` : '';
    const entry = `<@${userId}> · ${scoreOf(text, game, score)}${time}`;
    return `${MEDALS[place - 1] ?? `\`${number(place)}\``} ${userId === own?.userId ? `**${entry}**` : entry}`;
  };
  const lines = top.map(line);
  if (!own) lines.push('', top.length === 0 ? empty : unplaced);
  else if (own.place > top.length) lines.push('…', line(own));
  const description = lines.join('\n').trim();
  return {
    embeds: [
      { color: COLOURS.info, title: `🏆 ${games[game]}`, description, footer: { text: rankedBy[game] } },
    ],
  };
}

export function personalBests(text: Text, bestAt: (game: RankedGame) => number | undefined): Message {
  const { games, ownBests, none } = text.leaderboard;
  const lines = RANKED_GAMES.map((game) => {
    const best = bestAt(game);
    return `${games[game]}: ${best === undefined ? none : `**${scoreOf(text, game, best)}**`}`;
  });
  return { embeds: [{ color: COLOURS.info, title: `🏆 ${ownBests}`, description: lines.join('\n') }] };
}
