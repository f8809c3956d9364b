import type { PersonalData } from '../../community/game.ts';
import type { Organiser } from './grand-prix/organiser.ts';
import type { LiveRaces } from './live/live-races.ts';
import { SLOTS, type Slot } from './session.ts';
import type { RaceStore } from './store.ts';
import { raceText } from './text/index.ts';

export function raceData(
  { latest, daily, grandPrixes }: RaceStore,
  races: LiveRaces,
  organiser: Organiser,
): PersonalData {
  /** The traffic's dice foretell a road, and the waves show one that a pause hides. */
  function withoutRoad(slot: Slot, userId: string): object | undefined {
    const session = races.peek(slot, userId);
    if (!session) return undefined;
    const { traffic, waves, ...race } = session.race;
    return { ...session, race };
  }

  function dailyRecordOf(userId: string): object | undefined {
    const record = daily.drivers.get(userId);
    return record && { ...record, triedOn: record.tried?.[0]?.lastDay, streak: record.scored?.[0] };
  }

  return {
    count(userId, language) {
      const text = raceText[language].holdings;
      const entries = grandPrixes.involving(userId).length;
      return {
        savedGames: SLOTS.filter((slot) => latest[slot].get(userId)).length,
        others: [
          { count: daily.drivers.get(userId) ? 1 : 0, line: text.daily },
          { count: entries, line: text.grandPrixes(entries) },
        ],
      };
    },
    export: (userId) => ({
      race: withoutRoad('solo', userId),
      dailyRace: withoutRoad('daily', userId),
      grandPrixRace: withoutRoad('grandPrix', userId),
      dailyRecord: dailyRecordOf(userId),
      grandPrixes: grandPrixes.involving(userId).map(([, { guildId, openerId, entrants }]) => ({
        guildId,
        opened: openerId === userId,
        entry: entrants.find((entrant) => entrant.userId === userId),
      })),
    }),
    erase(userId) {
      races.forget(userId);
      for (const sessions of [...Object.values(latest), daily.drivers]) sessions.delete(userId);
      organiser.erase(userId);
    },
  };
}
