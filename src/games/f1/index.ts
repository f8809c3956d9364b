import type { Game, Services } from '../../community/game.ts';
import { CLASSIC_BOARD, DAILY_BOARD } from './boards.ts';
import { LiveRaces } from './live/live-races.ts';
import { raceText } from './text/index.ts';

export function openF1(services: Services): Game & { readonly races: LiveRaces } {
  const races = new LiveRaces(services);
  return {
    races,
    help(language) {
      const {
        help: { start, ...help },
        modes,
      } = raceText[language];
      const emoji = '🏁';
      const id = { command: 'f1', action: 'start' };
      const variants = (['step', 'daily'] as const).map((mode) => ({
        id: { ...id, detail: mode },
        label: modes[mode],
      }));
      return {
        ...help,
        emoji,
        colour: 0xe0483e,
        buttons: [{ id, label: start, emoji, style: 'primary' }, ...variants],
      };
    },
    boards: [CLASSIC_BOARD, DAILY_BOARD],
    trophies: [],
    personalData: {
      count: (userId) => ({ savedGames: races.saved.get(userId) ? 1 : 0 }),
      export(userId) {
        races.saveAll();
        return { race: races.saved.get(userId) ?? null };
      },
      erase(userId) {
        races.forget(userId);
        races.saved.delete(userId);
      },
    },
    gatewayDropped: (shard) => races.pause(shard),
    stop: () => races.stop(),
  };
}
