import type { Members } from '../../../community/members/members.ts';
import type { GridPlace } from '../cards/grand-prix.ts';
import { isWaiting, type RaceSession } from '../session.ts';
import type { Entrant, GrandPrix } from './grand-prix.ts';

/** Whatever knows how a race stands this moment. */
interface Races {
  peek(slot: 'grandPrix', userId: string): RaceSession | undefined;
}

function placeOf({ userId, result }: Entrant, races: Races): GridPlace {
  if (result) return { userId, score: result.score, timeMs: result.timeMs };
  const session = races.peek('grandPrix', userId);
  return session && !isWaiting(session)
    ? { userId, score: session.race.score, ticks: session.race.ticks }
    : { userId, score: 0 };
}

/** By score and then by time, with the scores that those still driving have this moment. The banned are left out. */
export function standingsOf({ entrants, guildId }: GrandPrix, members: Members, races: Races): GridPlace[] {
  const timeOf = ({ timeMs = Number.MAX_SAFE_INTEGER }: GridPlace): number => timeMs;
  return entrants
    .filter(({ userId }) => !members.isBanned({ userId, guildId }))
    .map((entrant) => placeOf(entrant, races))
    .sort((a, b) => b.score - a.score || timeOf(a) - timeOf(b));
}
