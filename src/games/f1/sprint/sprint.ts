// One sprint, as a game of turns.
import type { Recorded } from '../../../community/boards/results.ts';
import { SeededDice } from '../../../dice.ts';
import type { Reply } from '../../../discord/command.ts';
import { readDetail } from '../../../discord/custom-id.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { isStale, showCurrent, turnId } from '../../../discord/stale.ts';
import { PlayerError, UnknownActionError } from '../../../errors.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import type { Settings } from '../../../storage/settings.ts';
import { raceText } from '../text/index.ts';
import { drawPuzzle } from './rules/puzzle.ts';
import { follow, type Line, type Road, scoreOf, WAVES } from './rules/road.ts';

export const ROAD_SECRET = 'roadSecret';

export interface Sprint extends Recorded {
  readonly id: string;
  /** A `dailyPractice` is a later try on the day's road, and a `practice` has a road of its own. */
  readonly kind: 'daily' | 'dailyPractice' | 'practice' | 'grandPrix';
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  readonly road: Road;
  readonly line: Line;
  /** Its day or its Grand Prix ended before it reached the flag, so it keeps the score that it had. */
  readonly timedOut?: boolean;
}

/** What holds each user's latest sprint. */
interface Contest<Session extends Sprint> {
  raceOf(userId: string): Session | undefined;
  /** Commits the sprint along with whatever it has earned, and returns what was saved. */
  saveRace(userId: string, sprint: Session): Session;
}

/** A sprint on the road that goes by this name. That comes from a secret of the installation, so nobody can foresee it. */
export function beginSprint(settings: Settings, roadName: string): Pick<Sprint, 'id' | 'road' | 'line'> {
  const digest = settings.keyedHash(ROAD_SECRET, roadName);
  const seed = [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  return { id: newSessionId(), road: drawPuzzle(new SeededDice(seed)), line: [] };
}

/** The first press spends the try. */
export const hasStarted = ({ line }: Sprint): boolean => line.length > 0;

export const isOver = ({ line, timedOut = false }: Sprint): boolean => timedOut || line.length === WAVES;

export const scoreSoFar = ({ road, line }: Sprint): number => scoreOf(follow(road, line));

const turnOf = ({ id, line }: Sprint): string => turnId(id, line.length);

/** What a gap's button carries in its id. */
export const writeGap = (sprint: Sprint, lane: number): string => `${turnOf(sprint)}:${sprint.kind}:${lane}`;

export const readGap = (request: Request): Record<'turn' | 'kind' | 'lane', string> =>
  readDetail(request, 'turn', 'kind', 'lane');

export function takeGap<Session extends Sprint>(
  request: Request,
  contest: Contest<Session>,
  draw: (sprint: Session) => Message,
): Reply {
  const sprint = contest.raceOf(request.userId);
  if (!sprint) throw new PlayerError(raceText[request.language].none);
  if (isStale(request, isOver(sprint) ? undefined : turnOf(sprint)))
    return showCurrent(request, draw(sprint));
  const { road, line } = sprint;
  const lane = Number(readGap(request).lane);
  if (!road[line.length]?.gaps.includes(lane)) throw new UnknownActionError();
  return {
    kind: 'update',
    message: draw(contest.saveRace(request.userId, { ...sprint, line: [...line, lane] })),
  };
}
