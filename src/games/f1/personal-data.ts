import type { PersonalData } from '../../community/game.ts';
import type { Daily } from './daily/daily.ts';
import type { GrandPrixStore } from './grand-prix/store.ts';
import type { RaceState } from './rules/race.ts';
import type { LiveRaces } from './solo/live-races.ts';
import { type Sprint, scoreSoFar } from './sprint/sprint.ts';
import { raceText } from './text/index.ts';

/** The traffic's dice foretell its waves. */
function withoutTraffic(session: { race: RaceState } | undefined): object | undefined {
  if (!session) return undefined;
  const { traffic, waves, ...race } = session.race;
  return { ...session, race };
}

/** Others have still to drive its road. */
function withoutRoad(sprint: Sprint | undefined): object | undefined {
  return sprint && { ...sprint, road: undefined, score: scoreSoFar(sprint) };
}

export function raceData(solo: LiveRaces, daily: Daily, grandPrixes: GrandPrixStore): PersonalData {
  const holders = [solo, daily, grandPrixes];
  return {
    count(userId, language) {
      const text = raceText[language].holdings;
      const entries = grandPrixes.involving(userId).length;
      return {
        savedGames: holders.filter((holder) => holder.raceOf(userId)).length,
        others: [
          { count: daily.records.of(userId) ? 1 : 0, line: text.daily },
          { count: entries, line: text.grandPrixes(entries) },
        ],
      };
    },
    export: (userId) => ({
      race: withoutTraffic(solo.raceOf(userId)),
      dailyRace: withoutRoad(daily.raceOf(userId)),
      grandPrixRace: withoutRoad(grandPrixes.raceOf(userId)),
      dailyRecord: daily.records.of(userId),
      grandPrixes: grandPrixes.involving(userId).map(({ guildId, openerId, entrants }) => ({
        guildId,
        opened: openerId === userId,
        entry: entrants.find((entrant) => entrant.userId === userId),
      })),
    }),
    erase(userId) {
      for (const holder of holders) holder.erase(userId);
    },
  };
}
