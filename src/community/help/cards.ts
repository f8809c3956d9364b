import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import type { Game } from '../game.ts';
import { communityText } from '../text/index.ts';

export function helpMessage(games: readonly Game[], language: Language): Message {
  const entries = games.map((game) => game.help(language));
  return {
    embeds: entries.map(({ colour, emoji, title, rules }, index) => ({
      color: colour,
      title: `${emoji} ${title}`,
      description: rules.join('\n'),
      footer: index === entries.length - 1 ? { text: communityText[language].help.footer } : undefined,
    })),
    rows: [
      entries.flatMap(({ buttons }) => buttons.slice(0, 1)),
      entries.flatMap(({ buttons }) => buttons.slice(1)),
    ],
  };
}
