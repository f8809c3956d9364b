// The daily race's public messages. None shows anything of a road.
import { monthOf, today } from '../../../calendar.ts';
import { PODIUM_PLACES, standingLine } from '../../../community/boards/cards.ts';
import { championship } from '../../../community/boards/championship.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { namesThatFit } from '../../../text/names.ts';
import { DAILY_BOARD } from '../boards.ts';
import type { Finish } from '../daily.ts';
import { raceText } from '../text/index.ts';
import { drawStrip } from './finish.ts';
import { RACE_COLOUR } from './race.ts';

/** The drivers behind the podium are named for as long as their names fit in about two lines on a phone. */
const NAMES_LENGTH = 70;
const MOST_DRIVERS_READ = 25;

function invitation(language: Language): Button[][] {
  const id = { command: 'f1', action: 'start', detail: 'daily' };
  return [[{ id, label: raceText[language].buttons.driveToday, emoji: '📅', style: 'primary' }]];
}

export function shareCard(
  displayName: string,
  { day, score, timeMs, strip, streak }: Finish,
  language: Language,
): Message {
  const text = raceText[language];
  const { points, seconds } = communityText[language].boards;
  return {
    embeds: [
      {
        color: RACE_COLOUR,
        author: { name: displayName },
        title: `📅 ${text.titles.daily} · ${text.format.date(day)}`,
        description: [
          drawStrip(strip),
          `**${points(score)}** · ${seconds(timeMs / 1000)} · ${text.streak(streak)}`,
        ].join('\n'),
        footer: { text: text.stripKey },
      },
    ],
    rows: invitation(language),
  };
}

/** Yesterday's podium, the next drivers by name, and the month's leader. */
function recapLines(services: Services, guildId: string, day: string, language: Language): string[] {
  const { scores, members } = services;
  const { recap, format } = raceText[language];
  const nameOf = ({ userId }: { userId: string }): string => members.shortName({ userId, guildId }, language);
  const top = scores.top(DAILY_BOARD, day, guildId, MOST_DRIVERS_READ);
  const lines = top
    .slice(0, PODIUM_PLACES)
    .map((standing) =>
      standingLine(services, { board: DAILY_BOARD, span: day, guildId, language }, standing),
    );
  const unplaced = scores.unplaced(DAILY_BOARD, day, guildId);
  const others = [...top.slice(PODIUM_PLACES), ...unplaced.slice(0, MOST_DRIVERS_READ)].map(nameOf);
  const named = namesThatFit(others, NAMES_LENGTH);
  const unnamed = scores.size(DAILY_BOARD, day, guildId) + unplaced.length - lines.length - named.length;
  if (others.length > 0)
    lines.push(recap.alsoDrove(format.list(unnamed > 0 ? [...named, recap.more(unnamed)] : named)));
  const [leader] = championship(scores, DAILY_BOARD, monthOf(day), guildId);
  const headline = monthOf(day) === monthOf(today()) ? recap.leader : recap.champion;
  return leader ? [...lines, headline(nameOf(leader), leader.score)] : lines;
}

/** What the day's first driver brings, in a server with no home. A morning's post adds `moreLines` to it. */
export function recapCard(
  services: Services,
  { guildId, language }: { guildId: string; language: Language },
  day: string,
  moreLines: string[] = [],
): Message {
  const { recap, format } = raceText[language];
  const description = [...recapLines(services, guildId, day, language), ...moreLines].join('\n');
  return {
    embeds: [{ color: RACE_COLOUR, title: `📅 ${recap.title(format.date(day))}`, description }],
    rows: invitation(language),
  };
}
