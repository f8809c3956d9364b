import { monthOf } from '../../calendar.ts';
import { isDay, spanOf } from '../../community/boards/board.ts';
import { rankingOf } from '../../community/boards/ranking.ts';
import type { HomeEvents, Services } from '../../community/game.ts';
import { DAILY_BOARD } from './boards.ts';
import { podiumOf } from './cards/podium.ts';
import type { Daily } from './daily/daily.ts';
import { recapCard } from './daily/recap.ts';
import type { Organiser } from './grand-prix/organiser.ts';
import { podiumPicture } from './pictures/podium.ts';
import { raceText } from './text/index.ts';

/** A morning's post is about yesterday's race or, if nobody scored in that, about a month that ended with it. */
function spansToTell(): string[] {
  const day = spanOf('yesterday');
  return monthOf(day) === spanOf('month') ? [day] : [day, monthOf(day)];
}

/** A home channel's morning tells of the daily race, and its game night is a Grand Prix. */
export function raceEvents(services: Services, daily: Daily, organiser: Organiser): HomeEvents {
  const { scores, members } = services;
  return {
    welcomePicture: (language) => ({
      description: raceText[language].pictures.welcome,
      draw: () => podiumPicture([{ place: 1, name: raceText[language].nextWinner, score: '' }]),
    }),
    serversWithNews: () =>
      daily.areResultsIn ? spansToTell().flatMap((span) => scores.servers(DAILY_BOARD, span)) : [],
    morningPost(guildId, language, otherLines) {
      const span = spansToTell().find((each) => scores.size(DAILY_BOARD, each, guildId) > 0);
      if (!span) return undefined;
      const audience = { guildId, language };
      const { serverStreak } = raceText[language];
      const streak = isDay(span) ? [serverStreak(daily.records.serverStreakOn(guildId, span))] : [];
      const picture = podiumOf(members, audience, rankingOf(scores, DAILY_BOARD, span, guildId).top);
      return { ...recapCard(services, audience, span, [...streak, ...otherLines]), picture };
    },
    gameNight: (guildId, home, occasion) => organiser.openGameNight(guildId, home, occasion),
  };
}
