import { COLOURS } from '../../discord/card.ts';
import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { communityText } from '../text/index.ts';
import type { Board } from './board.ts';
import type { Standing } from './scores.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

function scoreOf(language: Language, board: Board, score: number): string {
  return (board.text(language).figure ?? communityText[language].boards.points)(score);
}

/** Users are named by mention alone, so a board shows nothing that a player typed. */
export function leaderboard(
  language: Language,
  board: Board,
  top: Standing[],
  own: Standing | undefined,
): Message {
  const text = communityText[language];
  const { empty, unplaced } = text.boards;
  const { name, rankedBy } = board.text(language);
  const { number } = text.format;
  const line = ({ place, userId, score, tiebreak }: Standing): string => {
    const time = board.ranking === 'day' ? ` · ${number(tiebreak / 1000)} s` : '';
    const entry = `<@${userId}> · ${scoreOf(language, board, score)}${time}`;
    return `${MEDALS[place - 1] ?? `\`${number(place)}\``} ${userId === own?.userId ? `**${entry}**` : entry}`;
  };
  const lines = top.map(line);
  if (!own) lines.push('', top.length === 0 ? empty : unplaced);
  else if (own.place > top.length) lines.push('…', line(own));
  const description = lines.join('\n').trim();
  return {
    embeds: [{ color: COLOURS.info, title: `🏆 ${name}`, description, footer: { text: rankedBy } }],
  };
}

export function personalBests(language: Language, bests: (readonly [Board, number | undefined])[]): Message {
  const { ownBests, none } = communityText[language].boards;
  const lines = bests.map(([board, best]) => {
    return `${board.text(language).name}: ${best === undefined ? none : `**${scoreOf(language, board, best)}**`}`;
  });
  return { embeds: [{ color: COLOURS.info, title: `🏆 ${ownBests}`, description: lines.join('\n') }] };
}
