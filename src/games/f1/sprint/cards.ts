import { announcements } from '../../../community/profile/trophies.ts';
import type { Button, Message } from '../../../discord/message.ts';
import { turnId } from '../../../discord/stale.ts';
import { controlButton, controlRows, type Driver, screenOf, titleOf } from '../cards/screen.ts';
import { SPRINT_TICKS } from '../rules/constants.ts';
import { movesBeforeCars } from '../rules/race.ts';
import { type Square, stripOf } from '../rules/strip.ts';
import { type RaceText, raceText } from '../text/index.ts';
import { RACE_TROPHIES } from '../trophies.ts';
import { hasStarted, percentOfBest, type Sprint } from './sprint.ts';

const SQUARES: Record<Square, string> = { fast: '🟪', clean: '🟩', crashed: '🟥', unreached: '⬛' };

export const drawStrip = (strip: readonly Square[]): string =>
  strip.map((square) => SQUARES[square]).join('');

/** The track alone does not tell what a press will do: steering is safe with cars at the nose, and a crash beside them. */
function guide({ sprint: text }: RaceText, { race }: Sprint): string {
  if (race.wrecked) return text.wrecked;
  const moves = movesBeforeCars(race);
  return moves > 0 ? text.movesBeforeCars(moves) : text.alongside;
}

/** After the first move every frame has the same number of lines, so the buttons never move under a thumb. */
function drivingLines(text: RaceText, sprint: Sprint, stakes: string[]): string[] {
  const { race, news } = sprint;
  const progress = news ? text.news[news] : text.sprint.movesToFlag(SPRINT_TICKS - race.ticks);
  return [...(hasStarted(sprint) ? [progress] : [...stakes, text.sprint.howToDrive]), guide(text, sprint)];
}

function resultLines(text: RaceText, sprint: Sprint): string[] {
  if (!hasStarted(sprint)) return [];
  return [
    text.ends[sprint.timedOut ? 'timedOut' : (sprint.race.end ?? 'stopped')],
    text.sprint.bestPossible(sprint.bestPossible, percentOfBest(sprint)),
    drawStrip(stripOf(sprint)),
    `-# ${text.sprint.stripKey}`,
  ];
}

/**
 * All of its words stand under the track, where a phone shows them with the buttons. The contest's own `lines` and
 * `offers` are shown before the first move, and at the finish.
 */
export function sprintCard(driver: Driver, sprint: Sprint, lines: string[], offers: Button[] = []): Message {
  const { id, kind, turn, race } = sprint;
  const text = raceText[driver.language];
  const words = race.end
    ? [...resultLines(text, sprint), ...lines, ...announcements(sprint, RACE_TROPHIES, driver.language)]
    : drivingLines(text, sprint, lines);
  const content = [titleOf(driver, kind), screenOf(race, driver.language), ...words].join('\n');
  if (race.end) return { content, rows: offers.length > 0 ? [offers] : [] };
  const detail = `${turnId(id, turn)}:${kind}`;
  const speed = controlButton(driver, 'speed', `${detail}:${race.speed === 1 ? 2 : 1}`);
  const rows = controlRows(driver, detail, [speed]);
  if (!hasStarted(sprint)) rows.at(-1)?.push(...offers);
  return { content, rows };
}
