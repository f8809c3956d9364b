import { COLOURS, inRows } from '../../discord/card.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import type { Game, HelpEntry, HelpPage } from '../game.ts';
import { communityText } from '../text/index.ts';

const BUTTONS_A_ROW = 5;
const OVERVIEW = 'overview';

/** A page as the menu offers it. */
interface Topic extends HelpPage {
  readonly value: string;
  readonly colour: number;
}

/** The entry of a game that has one page of rules, and one button that starts it. */
export function helpEntry(
  { start, ...text }: Pick<HelpEntry, 'title' | 'summary' | 'rules'> & { start: string },
  { emoji, colour, id }: Pick<HelpEntry, 'emoji' | 'colour'> & Pick<Button, 'id'>,
): HelpEntry {
  return { ...text, emoji, colour, buttons: [{ id, label: start, emoji, style: 'primary' }] };
}

export const leadFirst = <Page extends HelpPage>(pages: readonly Page[]): Page[] => [
  ...pages.filter(({ leads }) => leads),
  ...pages.filter(({ leads }) => !leads),
];

function topicsOf({ game, morePages = [], ...first }: HelpEntry & { game: string }): Topic[] {
  const others = morePages.map((page, index) => ({ ...first, ...page, value: `${game}-${index + 2}` }));
  return [{ ...first, value: game }, ...others];
}

/** One line for each game, or the exact rules of the one chosen in the menu. Either way, one press starts a game. */
export function helpMessage(
  games: Readonly<Record<string, Game>>,
  { language, place, press }: Request,
): Message {
  const text = communityText[language].help;
  const inServer = place === 'server';
  const isOffered = ({ serversOnly }: { serversOnly?: boolean }): boolean => !serversOnly || inServer;
  const entries = Object.entries(games)
    .map(([name, game]) => ({ game: name, ...game.help(language) }))
    .filter(isOffered);
  if (entries.length === 0) return { content: [text.allOff, text.boards, text.privacy].join('\n') };
  const topics = leadFirst(entries.flatMap(topicsOf));
  const chosen = topics.find(({ value }) => value === press?.choice);
  const overview = [
    ...topics.map(({ emoji, title, summary }) => `${emoji} **${title}:** ${summary}`),
    ...[text.boards, text.privacy, ...(inServer ? [text.home] : [])].map((line) => `-# ${line}`),
  ];
  const embed = chosen
    ? { color: chosen.colour, title: `${chosen.emoji} ${chosen.title}`, description: chosen.rules.join('\n') }
    : { color: COLOURS.info, title: text.title, description: overview.join('\n') };
  const overviewButtons = topics.flatMap((topic) => topic.buttons).filter((button) => !button.skipsOverview);
  const buttons = (chosen?.buttons ?? overviewButtons).filter(isOffered);
  const options = [
    ...(chosen ? [{ value: OVERVIEW, label: text.title }] : []),
    ...topics.map(({ value, title, emoji }) => ({
      value,
      label: title,
      emoji,
      selected: value === chosen?.value,
    })),
  ];
  return {
    // Whoever has turned embeds off sees nothing else of any card, and comes here for help.
    content: chosen ? undefined : `-# ${text.noEmbeds}`,
    embeds: [embed],
    rows: [
      ...inRows(buttons, BUTTONS_A_ROW),
      { id: { command: 'help', action: 'rules' }, placeholder: text.rules, options },
    ],
  };
}
