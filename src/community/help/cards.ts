import { COLOURS } from '../../discord/card.ts';
import type { Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import type { Game } from '../game.ts';
import { communityText } from '../text/index.ts';

const BUTTONS_A_ROW = 5;
const MOST_BUTTON_ROWS = 4;
const OVERVIEW = 'overview';

/** One line for each game, or the exact rules of the one chosen in the menu. Either way, one press starts a game. */
export function helpMessage(
  games: Readonly<Record<string, Game>>,
  { language, place, press }: Request,
): Message {
  const text = communityText[language].help;
  const isOffered = ({ serversOnly }: { serversOnly?: boolean }): boolean =>
    !serversOnly || place === 'server';
  const entries = Object.entries(games)
    .map(([value, game]) => ({ value, ...game.help(language) }))
    .filter(isOffered);
  const chosen = entries.find(({ value }) => value === press?.choice);
  const overview = entries.map(({ emoji, title, summary }) => `${emoji} **${title}:** ${summary}`);
  const embed = chosen
    ? { color: chosen.colour, title: `${chosen.emoji} ${chosen.title}`, description: chosen.rules.join('\n') }
    : { color: COLOURS.info, title: text.title, description: [...overview, `-# ${text.more}`].join('\n') };
  const buttons = (chosen?.buttons ?? entries.flatMap((entry) => entry.buttons)).filter(isOffered);
  const rows = Array.from({ length: MOST_BUTTON_ROWS }, (_, row) =>
    buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW),
  );
  const options = [
    ...(chosen ? [{ value: OVERVIEW, label: text.title }] : []),
    ...entries.map(({ value, title, emoji }) => ({
      value,
      label: title,
      emoji,
      selected: value === chosen?.value,
    })),
  ];
  return {
    embeds: [embed],
    rows: [
      ...rows.filter((row) => row.length > 0),
      { id: { command: 'help', action: 'rules' }, placeholder: text.rules, options },
    ],
  };
}
