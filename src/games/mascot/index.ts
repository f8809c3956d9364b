import { startOf } from '../../calendar.ts';
import { spanOf } from '../../community/boards/board.ts';
import type { Game, Services } from '../../community/game.ts';
import { helpEntry } from '../../community/help/cards.ts';
import { PET_COLOUR } from '../pet/portrait.ts';
import { lastDeparted, MascotStore, nextTurnAt } from './store.ts';
import { mascotText } from './text/index.ts';
import { MASCOT_TROPHIES } from './trophies.ts';

const HELP = { emoji: '🐾', colour: PET_COLOUR, id: { command: 'mascot', action: 'show' } };

export function openMascot(services: Services): Game & { readonly mascots: MascotStore } {
  const mascots = new MascotStore(services);
  return {
    mascots,
    help: (language) => ({ ...helpEntry(mascotText[language].help, HELP), serversOnly: true }),
    boards: [],
    trophies: MASCOT_TROPHIES,
    morningLine(guildId, since, language) {
      const mascot = mascots.latest.get(guildId);
      if (!mascot) return undefined;
      const { morning } = mascotText[language];
      const departed = lastDeparted(mascot);
      if (departed && departed.diedAt > since) return morning.died(departed);
      // A server that has let its mascot be is not nagged about it every morning.
      const isLookedAfter = (mascot.lastTurnAt ?? 0) >= startOf(spanOf('yesterday'));
      const isWaiting = !mascot.pet.death && nextTurnAt(mascot) === undefined;
      return isLookedAfter && isWaiting ? morning.waiting(mascot.pet.name) : undefined;
    },
    personalData: {
      count(userId, language) {
        const count = mascots.latest.involving(userId).length;
        return { savedGames: 0, others: [{ count, line: mascotText[language].holdings(count) }] };
      },
      export: (userId) => ({
        mascots: mascots.latest
          .involving(userId)
          .map(([guildId, { pet, carers, lastTurnAt, predecessor }]) => ({
            guildId,
            name: pet.name,
            turns: carers.filter((carer) => carer === userId).length,
            turnsWithPredecessor: predecessor?.carers.filter((carer) => carer === userId).length,
            lastTurnAt: carers.at(-1) === userId ? lastTurnAt : undefined,
          })),
      }),
      erase: (userId) => mascots.erase(userId),
    },
  };
}
