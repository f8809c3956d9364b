import { ALL_TIME } from '../../community/boards/board.ts';
import type { Game, HelpButton, HelpEntry, Services } from '../../community/game.ts';
import { LastingFault } from '../../lasting-fault.ts';
import type { Language } from '../../text/languages.ts';
import { CLASSIC_BOARD, DAILY_BOARD, GRAND_PRIX_BOARD } from './boards.ts';
import { KIND_EMOJI, RACE_COLOUR } from './cards/look.ts';
import { Daily } from './daily/daily.ts';
import { Entries } from './grand-prix/entries.ts';
import { Organiser } from './grand-prix/organiser.ts';
import { GrandPrixStore } from './grand-prix/store.ts';
import { raceEvents } from './home-events.ts';
import { raceData } from './personal-data.ts';
import { LiveRaces } from './solo/live-races.ts';
import { sprintText } from './sprint/text/index.ts';
import { raceText } from './text/index.ts';
import { RACE_TROPHIES } from './trophies.ts';

/** How often deadlines are looked at, and the races that are due a save are saved together. */
const SWEEP_MS = 500;

export interface Formula1 extends Game {
  readonly solo: LiveRaces;
  readonly daily: Daily;
  readonly grandPrixes: GrandPrixStore;
  readonly entries: Entries;
  readonly organiser: Organiser;
}

function help(language: Language): HelpEntry {
  const { help: race, titles } = raceText[language];
  const { start, ...entry } = race;
  const id = { command: 'f1', action: 'start' };
  const sprintButtons: HelpButton[] = [
    { id: { ...id, detail: 'daily' }, label: titles.daily, emoji: KIND_EMOJI.daily, style: 'primary' },
    { id: { ...id, action: 'gp' }, label: titles.grandPrix, emoji: KIND_EMOJI.grandPrix, serversOnly: true },
  ];
  return {
    ...entry,
    emoji: KIND_EMOJI.classic,
    colour: RACE_COLOUR,
    buttons: [
      { id, label: start, emoji: KIND_EMOJI.classic, style: 'primary' },
      { id: { ...id, detail: 'step' }, label: titles.step, emoji: KIND_EMOJI.step, skipsOverview: true },
    ],
    morePages: [
      { ...sprintText[language].help, emoji: KIND_EMOJI.daily, buttons: sprintButtons, leads: true },
    ],
  };
}

export function openF1(services: Services): Formula1 {
  const solo = new LiveRaces(services);
  const daily = new Daily(services);
  const grandPrixes = new GrandPrixStore(services);
  const organiser = new Organiser(services, grandPrixes);
  const fault = new LastingFault('A race whose time is up could not be ended yet');

  /** Saves races, and ends the dailies and each Grand Prix whose time is up. */
  function sweep(): void {
    solo.sweep();
    try {
      daily.sweep();
      organiser.sweep();
      fault.passed();
    } catch (error) {
      fault.met(error, services.logger);
    }
  }

  sweep();
  const timer = setInterval(sweep, SWEEP_MS).unref();
  return {
    solo,
    daily,
    grandPrixes,
    entries: new Entries(services, grandPrixes),
    organiser,
    help,
    boards: [CLASSIC_BOARD, DAILY_BOARD, GRAND_PRIX_BOARD],
    trophies: RACE_TROPHIES,
    profileLines(player, language) {
      const { streak, longestStreak } = raceText[language];
      const longest = daily.records.longestStreakOf(player.userId);
      const hasDrivenHere = player.guildId === null || services.scores.get(DAILY_BOARD, ALL_TIME, player);
      if (longest === 0 || !hasDrivenHere) return [];
      return [`${streak(daily.records.streakOf(player.userId))} · ${longestStreak(longest)}`];
    },
    homeEvents: raceEvents(services, daily, organiser),
    personalData: raceData(solo, daily, grandPrixes),
    playerBanned: ({ userId, guildId }) =>
      solo.pause((driver) => driver.userId === userId && driver.guildId === guildId),
    turningOff: (guildId) => solo.pause((driver) => driver.guildId === guildId),
    gatewayDropped: (shard) => solo.pause((driver) => driver.shard === shard),
    stop() {
      clearInterval(timer);
      organiser.stop();
      return solo.stop();
    },
  };
}
