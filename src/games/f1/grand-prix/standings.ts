import type { Members } from '../../../community/members/members.ts';
import { SPRINT_TICKS } from '../rules/constants.ts';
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

/** The best first. The banned are left out. */
export function standingsOf({ entrants, guildId }: GrandPrix, members: Members, races: Races): GridPlace[] {
  return entrants
    .filter(({ userId }) => !members.isBanned({ userId, guildId }))
    .map((entrant) => placeOf(entrant, races))
    .sort(byRank);
}

export const scorersOf = (standings: GridPlace[]): GridPlace[] => standings.filter(({ score }) => score > 0);
