// One sprint, as a game of turns.
import type { Recorded } from '../../../community/boards/results.ts';
import type { Reply } from '../../../discord/command.ts';
import { readDetail } from '../../../discord/custom-id.ts';
import type { Message } from '../../../discord/message.ts';
import type { Request } from '../../../discord/request.ts';
import { isStale, showCurrent, turnId } from '../../../discord/stale.ts';
import { PlayerError } from '../../../errors.ts';
import { newSessionId } from '../../../storage/session-id.ts';
import type { Settings } from '../../../storage/settings.ts';
import { type Control, STEERING } from '../cards/screen.ts';
import { bestPossible } from '../rules/best-possible.ts';
import { SPOTLESS_PERCENT } from '../rules/constants.ts';
import { Race, type RaceEvent, type RaceState } from '../rules/race.ts';
import { type Mark, marked } from '../rules/strip.ts';
import { raceText } from '../text/index.ts';

export const ROAD_SECRET = 'roadSecret';

export type SprintControl = Exclude<Control, 'pause'>;

/** A `dailyPractice` is a later try on the day's road, and a `practice` has a road of its own. */
export const SPRINT_KINDS = ['daily', 'dailyPractice', 'practice', 'grandPrix'] as const;

export interface Sprint extends Recorded {
  readonly id: string;
  readonly kind: (typeof SPRINT_KINDS)[number];
  /** Where it began, which is where its result counts. */
  readonly guildId: string | null;
  /** How many moves it has had. Speed is none, so a press that follows it at once is not stale. */
  readonly turn: number;
  readonly race: RaceState;
  readonly marks: readonly Mark[];
  readonly bestPossible: number;
  /** What came of the last move. */
  readonly news?: RaceEvent;
  /** Its day or its Grand Prix ended it, and not its driver. */
  readonly timedOut?: boolean;
}

/** What holds each user's latest sprint. */
interface Contest<Session extends Sprint> {
  raceOf(userId: string): Session | undefined;
  /** Commits the sprint along with whatever it has earned, and returns what was saved. */
  saveRace(userId: string, sprint: Session): Session;
}

/** A sprint on the road that goes by this name. That comes from a secret of the installation, so nobody can foresee it. */
export function beginSprint(settings: Settings, road: string): Omit<Sprint, 'kind' | 'guildId'> {
  const digest = settings.keyedHash(ROAD_SECRET, road);
  const seed = [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  const race = Race.begin('sprint', seed).state;
  return { id: newSessionId(), turn: 0, race, marks: [], bestPossible: bestPossible(race) };
}

/** The first tick spends the try. */
export const hasStarted = ({ race }: Sprint): boolean => race.ticks > 0;

/** Speed's button also names the speed that it leads to, which is how a double click on it counts once. */
export const readControl = (request: Request): Record<'turn' | 'kind' | 'speed', string> =>
  readDetail(request, 'turn', 'kind', 'speed');

function drive(sprint: Sprint, control: SprintControl, speed: number): Partial<Sprint> {
  const race = new Race(sprint.race);
  if (control === 'stop') race.stop();
  if (control === 'speed' && speed !== race.state.speed) race.switchSpeed();
  if (control === 'stop' || control === 'speed') return { race: race.state };
  const news = race.move(STEERING[control], true).at(-1);
  const marks = marked(sprint.marks, sprint.race, race.state);
  return { turn: sprint.turn + 1, race: race.state, marks, news };
}

export function pressSprint<Session extends Sprint>(
  request: Request,
  control: SprintControl,
  contest: Contest<Session>,
  draw: (sprint: Session) => Message,
): Reply {
  const sprint = contest.raceOf(request.userId);
  if (!sprint) throw new PlayerError(raceText[request.language].none);
  const turn = sprint.race.end ? undefined : turnId(sprint.id, sprint.turn);
  if (isStale(request, turn)) return showCurrent(request, draw(sprint));
  const driven = { ...sprint, ...drive(sprint, control, Number(readControl(request).speed)) };
  return { kind: 'update', message: draw(contest.saveRace(request.userId, driven)) };
}

/** Ends it with the score that it has. */
export function timeOut<Session extends Sprint>(sprint: Session): Session {
  return { ...sprint, race: { ...sprint.race, end: 'stopped' }, timedOut: true };
}

/** It is rounded down, so that only the best possible reads 100. */
export const percentOfBest = ({ race, bestPossible }: Sprint): number =>
  Math.min(100, Math.floor((100 * race.score) / bestPossible));

export const isSpotless = (sprint: Sprint): boolean =>
  sprint.race.end === 'finished' &&
  !sprint.marks.includes('crashed') &&
  percentOfBest(sprint) >= SPOTLESS_PERCENT;
