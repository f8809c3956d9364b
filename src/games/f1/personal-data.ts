import type { PersonalData } from '../../community/game.ts';
import type { Organiser } from './grand-prix/organiser.ts';
import type { LiveRaces } from './live/live-races.ts';
import { deadlineOf, grandPrixIdOf, KINDS, type RaceSession, SLOTS, type Slot } from './session.ts';
import type { RaceStore } from './store.ts';
import { raceText } from './text/index.ts';

/** An export's keys are a public interface, so a race's kind is spelt out under them too. */
function exported(session: RaceSession): object {
  // The traffic's dice foretell a road, and the waves show one that a pause hides.
  const { traffic, waves, ...race } = session.race;
  const sprint = session.sprint && {
    ...session.sprint,
    use: session.kind === 'dailyPractice' ? 'daily' : session.kind,
    grandPrixId: grandPrixIdOf(session) || undefined,
    endsAt: deadlineOf(session),
    streak: session.kind === 'daily' ? session.streak : undefined,
  };
  return { ...session, ranked: KINDS[session.kind].ranked, race, sprint };
}

export function raceData(
  { latest, daily, grandPrixes }: RaceStore,
  races: LiveRaces,
  organiser: Organiser,
): PersonalData {
  function raceIn(slot: Slot, userId: string): object | undefined {
    const session = races.peek(slot, userId);
    return session && exported(session);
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
      race: raceIn('solo', userId),
      dailyRace: raceIn('daily', userId),
      grandPrixRace: raceIn('grandPrix', userId),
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
