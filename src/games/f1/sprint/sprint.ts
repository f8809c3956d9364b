// One sprint, as a game of turns.
import { LRUCache } from 'lru-cache';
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

/** The latest roads, by their seeds. One takes milliseconds to draw, and all its entrants ask for it. */
const drawnRoads = new LRUCache<string, Road>({ max: 100 });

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

/** A sprint on the road that goes by this name. That comes from a secret of the installation, so nobody can foresee it. */
export function beginSprint(settings: Settings, roadName: string): Pick<Sprint, 'id' | 'road' | 'line'> {
  const digest = settings.keyedHash(ROAD_SECRET, roadName);
  const seed = [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  const road = drawnRoads.get(seed.join()) ?? drawPuzzle(new SeededDice(seed));
  drawnRoads.set(seed.join(), road);
  return { id: newSessionId(), road, line: [] };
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

/** `save` commits the sprint along with whatever it has earned, and returns what was saved. */
export function takeGap<Session extends Sprint>(
  request: Request,
  sprint: Session | undefined,
  save: (sprint: Session) => Session,
  draw: (sprint: Session) => Message,
): Reply {
  if (!sprint) throw new PlayerError(raceText[request.language].none);
  // The press was for the right wave, and the finish says why it came too late.
  if (sprint.timedOut && !isStale(request, turnOf(sprint))) return { kind: 'update', message: draw(sprint) };
  if (isStale(request, isOver(sprint) ? undefined : turnOf(sprint)))
    return showCurrent(request, draw(sprint));
  const { road, line } = sprint;
  const lane = Number(readGap(request).lane);
  if (!road[line.length]?.gaps.includes(lane)) throw new UnknownActionError();
  return {
    kind: 'update',
    message: draw(save({ ...sprint, line: [...line, lane] })),
  };
}
