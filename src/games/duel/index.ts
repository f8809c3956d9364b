import type { Game, Services } from '../../community/game.ts';
import { helpEntry } from '../../community/help/cards.ts';
import { DUEL_COLOUR, DUEL_EMOJI } from './cards/marks.ts';
import { Reminders } from './reminders.ts';
import { type DuelSession, sideOf } from './session.ts';
import { DUEL_BOARD, DuelStore } from './store.ts';
import { duelText } from './text/index.ts';
import { DUEL_TROPHIES } from './trophies.ts';

const HELP = { emoji: DUEL_EMOJI, colour: DUEL_COLOUR, id: { command: 'duel', action: 'start' } };

/** A duel for a user's export. It names no other user, and has a secret pick only if that is their own. */
function exported(session: DuelSession, userId: string): object {
  const { players, settlement, duel, ...rest } = session;
  const side = sideOf(session, userId);
  return { ...rest, ...duel, side, secret: duel.secret?.side === side ? duel.secret : undefined };
}

export interface DuelGame extends Game {
  readonly duels: DuelStore;
  readonly reminders: Reminders;
}

export function openDuel(services: Services): DuelGame {
  const { members } = services;
  const duels = new DuelStore(services);
  const { challenges, rivalries } = duels;
  const reminders = new Reminders(duels, services.logger);
  return {
    duels,
    reminders,
    help: (language) => helpEntry(duelText[language].help, HELP),
    boards: [DUEL_BOARD],
    trophies: DUEL_TROPHIES,
    profileLines(player, language) {
      const top = rivalries
        .of(player.userId)
        .filter(({ guildId }) => player.guildId === null || guildId === player.guildId)
        .find(({ guildId, rivalId }) => !members.isBanned({ guildId, userId: rivalId }));
      if (!top) return [];
      const rival = members.shortName({ guildId: top.guildId, userId: top.rivalId }, language);
      return [duelText[language].mainRival(rival, top.won, top.lost)];
    },
    personalData: {
      count(userId, language) {
        const text = duelText[language].holdings;
        const [pairs, pings] = [rivalries.of(userId).length, challenges.countPings(userId)];
        return {
          savedGames: (duels.storedFor(userId) ? 1 : 0) + challenges.count(userId),
          others: [
            { count: pairs, line: text.rivalries(pairs) },
            { count: pings, line: text.pings(pings) },
          ],
        };
      },
      export(userId) {
        const session = duels.storedFor(userId);
        return {
          duel: session && exported(session, userId),
          duelTallies: rivalries.of(userId).map(({ rivalId, ...tally }) => tally),
          ...challenges.export(userId),
        };
      },
      erase: (userId) => duels.erase(userId),
    },
    lostToBan: (player, language) => duels.underWayIn(player) && duelText[language].endedByBan,
    playerBanned: (player) => duels.callOff(player),
    turningOff: (guildId) => challenges.holdAllIn(guildId),
    stop: async () => reminders.stop(),
  };
}
