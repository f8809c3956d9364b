import type { PersonalData } from '../../community/game.ts';
import type { Daily } from './daily/daily.ts';
import type { GrandPrixStore } from './grand-prix/store.ts';
import type { RaceState } from './rules/race.ts';
import type { LiveRaces } from './solo/live-races.ts';
import { raceText } from './text/index.ts';

/** The traffic's dice foretell a road, and the waves show one that others have still to drive. */
function withoutRoad(session: { race: RaceState } | undefined): object | undefined {
  if (!session) return undefined;
  const { traffic, waves, ...race } = session.race;
  return { ...session, race };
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
      race: withoutRoad(solo.raceOf(userId)),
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
