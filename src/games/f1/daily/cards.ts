import { shiftDay, startOf, today } from '../../../calendar.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { DAILY_BOARD } from '../boards.ts';
import { chaseOnBoard } from '../cards/chase.ts';
import type { Driver } from '../cards/driver.ts';
import { KIND_EMOJI } from '../cards/look.ts';
import { sprintCard } from '../sprint/cards.ts';
import { hasStarted, isOver, type Sprint } from '../sprint/sprint.ts';
import { raceText } from '../text/index.ts';
import type { DailyRecords, Finish } from './records.ts';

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
  return [[{ id, label: raceText[language].buttons.driveToday, emoji: KIND_EMOJI.daily, style: 'primary' }]];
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
  const nextRoad =
    day < today() ? text.newRoadIsOpen : text.nextRoad(relativeTime(startOf(shiftDay(day, 1))));
  return [
    ...chaseOnBoard(services, driver, { board: DAILY_BOARD, span: day, guildId }),
    `${text.streak(streak)} · ${nextRoad}`,
  ];
}

/** `finish` is the driver's latest ranked one. A card of that day's road offers to share it, until it has been. */
function offersOf({ userId, language }: Driver, daily: DailyRace, finish: Finish | undefined): Button[] {
  const { buttons } = raceText[language];
  const id = { command: 'f1', owner: userId };
  const share: Button = {
    id: { ...id, action: 'share', detail: finish?.raceId },
    label: buttons.share,
    emoji: '📣',
    style: 'primary',
  };
  const again = {
    id: { ...id, action: 'start', detail: 'daily' },
    label: buttons.todaysRoad,
    emoji: KIND_EMOJI.daily,
  };
  const practice = { id: { ...id, action: 'practice' }, label: buttons.practice, emoji: KIND_EMOJI.practice };
  if (daily.kind === 'practice') return isOver(daily) ? [again, practice] : [];
  const sharing = finish?.day === daily.day && !finish.shared ? [share] : [];
  return isOver(daily) ? [...sharing, again, practice] : [...sharing, practice];
}

export function dailyCard(
  services: Services,
  driver: Driver,
  daily: DailyRace,
  records: DailyRecords,
): Message {
  const date = daily.kind === 'daily' ? raceText[driver.language].format.date(daily.day) : undefined;
  if (hasStarted(daily) && !isOver(daily)) return sprintCard(driver, daily, { date, lines: [] });
  const lines = isOver(daily) ? outcome(services, driver, daily) : [stakesOf(driver, daily)];
  return sprintCard(driver, daily, {
    date,
    lines,
    offers: offersOf(driver, daily, records.of(driver.userId)?.finish),
  });
}
