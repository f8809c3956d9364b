import { spanOf } from '../../community/boards/board.ts';
import { PODIUM_PLACES } from '../../community/boards/cards.ts';
import type { HomeEvents, Services } from '../../community/game.ts';
import { DAILY_BOARD } from './boards.ts';
import { recapCard } from './cards/daily.ts';
import { podiumOf } from './cards/podium.ts';
import type { Organiser } from './grand-prix/organiser.ts';
import { podiumPicture } from './pictures/podium.ts';
import type { RaceStore } from './store.ts';
import { raceText } from './text/index.ts';

/** A home channel's morning tells of the daily race, and its game night is a Grand Prix. */
export function raceEvents(services: Services, store: RaceStore, organiser: Organiser): HomeEvents {
  return {
    welcomePicture: (language) => podiumPicture([{ name: raceText[language].nextWinner, score: '' }]),
    serversWithNews: () =>
      store.areDailiesEnded() ? services.scores.servers(DAILY_BOARD, spanOf('yesterday')) : [],
    morningPost(guildId, language, otherLines) {
      const day = spanOf('yesterday');
      const podium = services.scores.top(DAILY_BOARD, day, guildId, PODIUM_PLACES);
      if (podium.length === 0) return undefined;
      const where = { guildId, language };
      const streak = raceText[language].serverStreak(store.daily.serverStreakOn(guildId, day));
      const card = recapCard(services, where, day, [streak, ...otherLines]);
      return { ...card, picture: podiumOf(services.members, where, podium) };
    },
    gameNight: (guildId, home) => organiser.openGameNight(guildId, home),
  };
}
