import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { DAILY_BOARD } from '../boards.ts';
import { chaseOnBoard } from '../cards/chase.ts';
import { type Driver, RACE_COLOUR } from '../cards/screen.ts';
import { drawStrip, sprintCard } from '../sprint/cards.ts';
import { hasStarted, type Sprint } from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import type { Finish } from './records.ts';

export interface DailyRace extends Sprint {
  readonly kind: Exclude<Sprint['kind'], 'grandPrix'>;
  /** The day whose road it is on. */
  readonly day: string;
  /** The streak that a ranked finish left. */
  readonly streak?: number;
}

/** The button on which anyone starts their own daily race. */
export function invitation(language: Language): Button[][] {
  const id = { command: 'f1', action: 'start', detail: 'daily' };
  return [[{ id, label: raceText[language].buttons.driveToday, emoji: '📅', style: 'primary' }]];
}

/** Whether it is ranked, and where it will count. */
function stakesOf(driver: Driver, { kind, guildId, unranked }: DailyRace): string {
  const { stakes } = raceText[driver.language];
  if (unranked) return communityText[driver.language].boards.unrankedToday;
  if (kind !== 'daily') return stakes[kind];
  if (guildId === null) return stakes.rankedAlone;
  return guildId === driver.guildId ? stakes.rankedHere : stakes.rankedElsewhere;
}

function outcome(services: Services, driver: Driver, daily: DailyRace): string[] {
  const text = raceText[driver.language];
  const { kind, guildId, day, streak = 0, unranked } = daily;
  if (kind !== 'daily') return unranked ? [] : [text.unranked];
  if (!hasStarted(daily)) return [text.sprint.noTrySpent];
  return [
    `${text.format.date(day)} · ${text.streak(streak)}`,
    ...chaseOnBoard(services, driver, { board: DAILY_BOARD, span: day, guildId }),
  ];
}

/** `finish` is the driver's latest ranked one. A card of that day's road offers to share it, until it has been. */
export function dailyCard(services: Services, driver: Driver, daily: DailyRace, finish?: Finish): Message {
  const { kind, day, race } = daily;
  const { buttons } = raceText[driver.language];
  const id = { command: 'f1', owner: driver.userId };
  const share: Button = {
    id: { ...id, action: 'share', detail: finish?.raceId },
    label: buttons.share,
    emoji: '📣',
    style: 'primary',
  };
  const again = { id: { ...id, action: 'start', detail: 'daily' }, label: buttons.todaysRoad, emoji: '📅' };
  const practice = { id: { ...id, action: 'practice' }, label: buttons.practice, emoji: '🔧' };
  const sharing = kind !== 'practice' && finish?.day === day && !finish.shared ? [share] : [];
  if (race.end)
    return sprintCard(driver, daily, outcome(services, driver, daily), [...sharing, again, practice]);
  return sprintCard(
    driver,
    daily,
    [stakesOf(driver, daily)],
    kind === 'practice' ? [] : [practice, ...sharing],
  );
}

/** It is public, so it shows nothing of the road. */
export function shareCard(name: string, { day, score, strip, streak }: Finish, language: Language): Message {
  const text = raceText[language];
  const points = communityText[language].boards.points(score);
  return {
    embeds: [
      {
        color: RACE_COLOUR,
        author: { name },
        title: `📅 ${text.titles.daily} · ${text.format.date(day)}`,
        description: `${drawStrip(strip)}\n**${points}** · ${text.streak(streak)}`,
        footer: { text: text.sprint.stripKey },
      },
    ],
    rows: invitation(language),
  };
}
