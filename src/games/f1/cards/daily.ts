// The daily race's two public messages. Neither shows anything of a road.
import { monthOf, today } from '../../../calendar.ts';
import { PODIUM_PLACES, standingLine } from '../../../community/boards/cards.ts';
import { championship } from '../../../community/boards/championship.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { DAILY_BOARD } from '../boards.ts';
import type { Finish } from '../daily.ts';
import { raceText } from '../text/index.ts';
import { drawStrip } from './finish.ts';
import { RACE_COLOUR } from './race.ts';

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

export function recapCard(services: Services, guildId: string, day: string, language: Language): Message {
  const { scores, members } = services;
  const { recap, format } = raceText[language];
  const lines = scores
    .top(DAILY_BOARD, day, guildId, PODIUM_PLACES)
    .map((standing) =>
      standingLine(services, { board: DAILY_BOARD, span: day, guildId, language }, standing),
    );
  const [leader] = championship(scores, DAILY_BOARD, monthOf(day), guildId);
  const headline = monthOf(day) === monthOf(today()) ? recap.leader : recap.champion;
  if (leader)
    lines.push('', headline(members.name({ userId: leader.userId, guildId }, language), leader.score));
  return {
    embeds: [
      { color: RACE_COLOUR, title: `📅 ${recap.title(format.date(day))}`, description: lines.join('\n') },
    ],
    rows: invitation(language),
  };
}
