import { announcements } from '../../../community/profile/trophies.ts';
import { COLOURS } from '../../../discord/card.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Driver } from '../cards/driver.ts';
import { KIND_EMOJI, RACE_COLOUR } from '../cards/look.ts';
import { raceText } from '../text/index.ts';
import { RACE_TROPHIES } from '../trophies.ts';
import { drivingPicture, finishPicture } from './picture/picture.ts';
import { CLOSE_LOSS, type Grade, review } from './rules/review.ts';
import { type Car, carAfter, choicesAt, follow, type Pass, type Road, scoreOf } from './rules/road.ts';
import { isOver, type Sprint, writeGap } from './sprint.ts';
import { type SprintText, sprintText } from './text/index.ts';

const SQUARES: Record<Grade, string> = { best: '🟩', close: '🟨', far: '🟥', unreached: '⬛' };

/** What a contest adds to its sprint's card. */
export interface Additions {
  /** It follows the title. */
  readonly date?: string;
  readonly lines: readonly string[];
  /** They make the row under the gaps or, at the finish, the only one. */
  readonly offers?: readonly Button[];
}

export const drawStrip = (strip: readonly Grade[]): string => strip.map((grade) => SQUARES[grade]).join('');

const coinsOf = (passes: readonly Pass[]): number => passes.filter(({ hasCoin }) => hasCoin).length;
const lanesOf = (passes: readonly Pass[]): string => passes.map(({ lane }) => lane).join(', ');

function titleOf({ language }: Driver, { kind }: Sprint, date: string | undefined): string {
  return [`${KIND_EMOJI[kind]} ${raceText[language].titles[kind]}`, date].filter(Boolean).join(' · ');
}

/** Three have to fit across a small phone, so they are written in signs. */
function gapLabel(car: Car, { lane, speed, hasCoin }: Pass): string {
  const lanesDown = lane - car.lane;
  const way = lanesDown === 0 ? '➡️' : `${lanesDown < 0 ? '⬆️' : '⬇️'}${Math.abs(lanesDown)}`;
  return `${way} · ⚡${speed}${hasCoin ? ' 🪙' : ''}`;
}

/** All that the picture shows of a road, for whoever cannot see it. */
function describeRoad({ picture }: SprintText, road: Road): string {
  const waves = road.map(({ gaps, coin }, index) => picture.wave(index + 1, gaps.join(', '), coin));
  return [picture.road, ...waves].join(' ');
}

/** After the first press it always has the same number of lines, so that the buttons stay under the thumb. */
function drivingCard(driver: Driver, sprint: Sprint, { date, lines, offers = [] }: Additions): Message {
  const { road, line } = sprint;
  const text = sprintText[driver.language];
  const own = follow(road, line);
  const [car, last] = [carAfter(own), own.at(-1)];
  const description = [
    last ? text.scored(last) : text.howToDrive,
    ...lines,
    text.figures(own.length + 1, scoreOf(own), car.speed),
  ].join('\n');
  const gaps = choicesAt(road[own.length], car).map(
    (pass): Button => ({
      id: { command: 'f1', action: 'gap', owner: driver.userId, detail: writeGap(sprint, pass.lane) },
      label: gapLabel(car, pass),
      style: 'primary',
    }),
  );
  return {
    embeds: [{ color: RACE_COLOUR, title: titleOf(driver, sprint, date), description }],
    rows: offers.length > 0 ? [gaps, offers] : [gaps],
    picture: {
      description: `${text.picture.car(car.lane, own.length + 1)} ${describeRoad(text, road)}`,
      draw: () => drivingPicture(road, own),
      isEssential: true,
    },
  };
}

function finishCard(driver: Driver, sprint: Sprint, { date, lines, offers = [] }: Additions): Message {
  const { road, timedOut } = sprint;
  const text = sprintText[driver.language];
  const reviewed = review(sprint);
  const { own, best, strip, percent } = reviewed;
  const behind = scoreOf(best) - scoreOf(own);
  const verdict = timedOut ? text.finish.timedOut : text.finish.behind;
  const description = [
    behind === 0 ? text.finish.perfect : verdict(percent, behind),
    text.finish.own(scoreOf(own), coinsOf(own)),
    text.finish.best(scoreOf(best), coinsOf(best)),
    drawStrip(strip),
    ...(behind === 0 ? [] : [`-# ${text.finish.stripKey(SQUARES, CLOSE_LOSS)}`]),
    ...lines,
    ...announcements(sprint, RACE_TROPHIES, driver.language),
  ].join('\n');
  const color = behind === 0 ? COLOURS.won : RACE_COLOUR;
  return {
    embeds: [{ color, title: titleOf(driver, sprint, date), description }],
    rows: offers.length > 0 ? [offers] : [],
    picture: {
      description: `${text.picture.lines(lanesOf(own), lanesOf(best))} ${describeRoad(text, road)}`,
      draw: () => finishPicture(road, reviewed),
      isEssential: true,
    },
  };
}

export function sprintCard(driver: Driver, sprint: Sprint, additions: Additions): Message {
  return (isOver(sprint) ? finishCard : drivingCard)(driver, sprint, additions);
}
