import { CHAMPIONSHIP_POINTS } from '../../../community/boards/championship.ts';
import type { Members } from '../../../community/members/members.ts';
import { LEAST_SCORERS, SPRINT_TICKS } from '../rules/constants.ts';
import { isWaiting, type RaceSession } from '../session.ts';
import { byRank, resultOf, type SprintResult } from '../sprint-result.ts';
import type { Entrant, GrandPrix } from './grand-prix.ts';

/** An entrant's result or, while their race is open, what it would be if the race ended now. */
export interface GridPlace extends SprintResult {
  readonly userId: string;
  readonly state: 'onTheGrid' | 'driving' | 'home';
}

/** Whatever knows how a race stands this moment. */
interface Races {
  peek(slot: 'grandPrix', userId: string): RaceSession | undefined;
}

function placeOf({ userId, result }: Entrant, races: Races): GridPlace {
  if (result) return { ...result, userId, state: 'home' };
  const session = races.peek('grandPrix', userId);
  if (session && !isWaiting(session)) return { ...resultOf(session), userId, state: 'driving' };
  return { score: 0, shortfall: SPRINT_TICKS, timeMs: Number.MAX_SAFE_INTEGER, userId, state: 'onTheGrid' };
}

const fieldOf = ({ entrants }: GrandPrix, races: Races): GridPlace[] =>
  entrants.map((entrant) => placeOf(entrant, races)).sort(byRank);

/** The best first. The banned are left out. */
export function standingsOf(grandPrix: GrandPrix, members: Members, races: Races): GridPlace[] {
  const { guildId } = grandPrix;
  return fieldOf(grandPrix, races).filter(({ userId }) => !members.isBanned({ userId, guildId }));
}

export const scorersOf = (standings: GridPlace[]): GridPlace[] => standings.filter(({ score }) => score > 0);

interface Award {
  readonly userId: string;
  readonly points: number;
}

function awardsAmong(standings: GridPlace[]): Award[] {
  if (scorersOf(standings).length < LEAST_SCORERS) return [];
  return standings.map(({ userId, score }, index) => ({
    userId,
    points: score > 0 ? (CHAMPIONSHIP_POINTS[index] ?? 0) : 0,
  }));
}

/** The banned take nobody's points. They get those of their own place, which the boards hide until the ban is lifted. */
export function awardsOf(grandPrix: GrandPrix, members: Members, races: Races): Award[] {
  const { guildId } = grandPrix;
  return [
    ...awardsAmong(standingsOf(grandPrix, members, races)),
    ...awardsAmong(fieldOf(grandPrix, races)).filter(({ userId }) => members.isBanned({ userId, guildId })),
  ];
}
