import { ALL_TIME } from '../../community/boards/board.ts';
import type { Game, HelpEntry, Services } from '../../community/game.ts';
import { LastingFault } from '../../lasting-fault.ts';
import type { Language } from '../../text/languages.ts';
import { CLASSIC_BOARD, DAILY_BOARD, GRAND_PRIX_BOARD } from './boards.ts';
import { RACE_COLOUR } from './cards/race.ts';
import { Organiser } from './grand-prix/organiser.ts';
import { raceEvents } from './home-events.ts';
import { SWEEP_MS } from './live/limits.ts';
import { LiveRaces } from './live/live-races.ts';
import { raceData } from './personal-data.ts';
import { RaceStore } from './store.ts';
import { raceText } from './text/index.ts';
import { RACE_TROPHIES } from './trophies.ts';

export interface Formula1 extends Game {
  readonly store: RaceStore;
  readonly races: LiveRaces;
  readonly organiser: Organiser;
}

function help(language: Language): HelpEntry {
  const {
    help: { start, sprints, ...entry },
    titles,
  } = raceText[language];
  const id = { command: 'f1', action: 'start' };
  const sprintButtons = [
    { id: { ...id, detail: 'daily' }, label: titles.daily, emoji: '📅' },
    { id: { ...id, action: 'gp' }, label: titles.grandPrix, emoji: '🏁', serversOnly: true },
  ];
  return {
    ...entry,
    emoji: '🏎️',
    colour: RACE_COLOUR,
    buttons: [
      { id, label: start, emoji: '🏎️', style: 'primary' },
      { id: { ...id, detail: 'step' }, label: titles.step, emoji: '👣', skipsOverview: true },
    ],
    morePages: [{ ...sprints, emoji: '🏁', buttons: sprintButtons }],
  };
}

export function openF1(services: Services): Formula1 {
  const store = new RaceStore(services);
  const races = new LiveRaces(services, store);
  const organiser = new Organiser(services, store, races);
  const fault = new LastingFault('A race whose time is up could not be ended yet');

  /** Saves races, and ends the dailies and each Grand Prix whose time is up. */
  function sweep(): void {
    races.sweep();
    try {
      for (const userId of store.latest.daily.due()) races.timeOut('daily', userId);
      organiser.sweep();
      fault.passed();
    } catch (error) {
      fault.met(error, services.logger);
    }
  }

  sweep();
  const timer = setInterval(sweep, SWEEP_MS).unref();
  return {
    store,
    races,
    organiser,
    help,
    boards: [CLASSIC_BOARD, DAILY_BOARD, GRAND_PRIX_BOARD],
    trophies: RACE_TROPHIES,
    profileLines(player, language) {
      const streak = store.daily.streakOf(player.userId);
      const hasDrivenHere = player.guildId === null || services.scores.get(DAILY_BOARD, ALL_TIME, player);
      return streak > 0 && hasDrivenHere ? [raceText[language].streak(streak)] : [];
    },
    homeEvents: raceEvents(services, store, organiser),
    personalData: raceData(store, races, organiser),
    playerBanned: ({ userId, guildId }) =>
      races.pause((driver) => driver.userId === userId && driver.guildId === guildId),
    gatewayDropped: (shard) => races.pause((driver) => driver.shard === shard),
    stop() {
      clearInterval(timer);
      organiser.stop();
      return races.stop();
    },
  };
}
