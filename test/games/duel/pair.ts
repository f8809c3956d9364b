import { onTestFinished, vi } from 'vitest';
import { openArcade } from '../../support/arcade.ts';
import { buttonIds } from '../../support/player.ts';

export const ELSEWHERE = '100000000000000002';

export const menusOf = (card) =>
  card.components.flatMap((row) => row.components).filter(({ options }) => options);
export const actionsOf = (card) => buttonIds(card).map((id) => id.split(':')[1]);
export const exportOf = async (player) => String((await player.run('privacy export')).files[0].data);
export const erase = async (player) => player.press(await player.run('privacy delete'), 'privacy:confirm');

/** Ana and Bia in one place, and the moves that they make together. */
export async function openPair({ ana: anaTraits = {}, ...place } = {}) {
  const arcade = await openArcade();
  const [ana, bia] = [arcade.player({ ...place, ...anaTraits }), arcade.player({ ...place, name: 'bia' })];
  const challenge = () => ana.run('duel start', { opponent: bia });
  const begin = async () => bia.press(await challenge(), 'duel:accept');
  async function bout(card, first = 'warrior:0', second = 'warrior:0') {
    await ana.press(card, 'duel:pick', first);
    return bia.press(card, 'duel:pick', second);
  }
  return {
    ...arcade,
    ana,
    bia,
    challenge,
    begin,
    bout,
    /** The shortest duel that has a result: after one bout, Bia resigns. */
    anaWins: async () => bia.press(await bout(await begin()), 'duel:resign'),
    board: async () => (await arcade.player({ name: 'cid' }).run('leaderboard', { game: 'duel' })).text,
  };
}

/** Holds back the reminders' timers, and only those, so that the test can ring them. */
export async function withReminders() {
  const pair = await openPair();
  const { reminders } = pair.bot.arcade.games.duel;
  const schedule = reminders.watch.bind(reminders);
  const due = [];
  vi.spyOn(reminders, 'watch').mockImplementation((...call) => {
    const timers = vi.spyOn(globalThis, 'setTimeout');
    schedule(...call);
    due.push(...timers.mock.calls.map(([ring, waitMs]) => ({ ring, waitMs })));
    timers.mockRestore();
  });
  onTestFinished(() => void vi.restoreAllMocks());
  return { ...pair, due };
}
