import { ALL_TIME } from '../../../community/boards/board.ts';
import type { Services } from '../../../community/game.ts';
import { announcements } from '../../../community/profile/trophies.ts';
import { communityText } from '../../../community/text/index.ts';
import type { Button, Message } from '../../../discord/message.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from '../boards.ts';
import { type Square, stripOf } from '../rules/strip.ts';
import { isRankedDaily, isWaiting, type RaceSession, slotOf, timeOf } from '../session.ts';
import { raceText } from '../text/index.ts';
import { RACE_TROPHIES } from '../trophies.ts';
import { againButtons, type Driver, screenOf, titleOf } from './race.ts';

const SQUARES: Record<Square, string> = { fast: '🟪', clean: '🟩', crashed: '🟥', unreached: '⬛' };

export const drawStrip = (strip: readonly Square[]): string =>
  strip.map((square) => SQUARES[square]).join('');

/** The place, the gap to the one above, and the driver's own best. A server's places are shown only in that server. */
function chase({ scores, members }: Services, driver: Driver, session: RaceSession): string[] {
  const { userId, language } = driver;
  const { guildId } = session;
  const text = raceText[language].chase;
  const [board, span] = slotOf(session) === 'daily' ? [DAILY_BOARD, session.day] : [CLASSIC_BOARD, ALL_TIME];
  const best = text.best(scores.overall(board, ALL_TIME, userId) ?? session.race.score);
  const own = guildId !== null && guildId === driver.guildId && scores.standing(board, span, guildId, userId);
  if (!own) return [best];
  const place = text.place(own.place, scores.size(board, span, guildId));
  const rival = scores.above(board, span, guildId, own);
  if (!rival) return [`${place} · ${text.leading}`, best];
  const { points, seconds } = communityText[language].boards;
  const byTime = board === DAILY_BOARD && rival.score === own.score;
  const gap = byTime ? seconds((own.tiebreak - rival.tiebreak) / 1000) : points(rival.score - own.score);
  return [`${place} · ${text.behind(gap, members.name({ userId: rival.userId, guildId }, language))}`, best];
}

function outcome(services: Services, driver: Driver, session: RaceSession): string[] {
  const { language } = driver;
  const text = raceText[language];
  const { race, sprint, ranked, day } = session;
  if (isWaiting(session)) return [text.noTrySpent];
  const time = communityText[language].boards.seconds(timeOf(session) / 1000);
  const lines = sprint ? [`${drawStrip(stripOf(race))} ${time}`, `-# ${text.stripKey}`] : [];
  if (sprint?.streak !== undefined) lines.push(`${text.format.date(day)} · ${text.streak(sprint.streak)}`);
  if (slotOf(session) === 'grandPrix') lines.push(text.grandPrix.seeTheCard);
  else lines.push(...(ranked ? chase(services, driver, session) : [text.unranked]));
  return [...lines, ...announcements(session, RACE_TROPHIES, language)];
}

export function finishCard(
  services: Services,
  driver: Driver,
  session: RaceSession,
  unsaved: boolean,
): Message {
  const text = raceText[driver.language];
  const { id, race, sprint } = session;
  const share: Button = {
    id: { command: 'f1', action: 'share', owner: driver.userId, detail: id },
    label: text.buttons.share,
    emoji: '📣',
    style: 'primary',
  };
  const buttons = [
    ...(sprint && isRankedDaily(session) && !unsaved ? [share] : []),
    ...againButtons(driver, session),
  ];
  const lines = [
    titleOf(driver, session),
    screenOf(text, session, isWaiting(session)),
    text.ends[race.end ?? 'stopped'],
    ...(unsaved ? [text.status.unsaved] : outcome(services, driver, session)),
  ];
  return { content: lines.join('\n'), rows: buttons.length > 0 ? [buttons] : [] };
}
