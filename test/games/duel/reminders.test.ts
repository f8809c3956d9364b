import { expect, test, vi } from 'vitest';
import { Reminders } from '../../../src/games/duel/reminders.ts';
import { recordingLogger } from '../../support/logger.ts';
import { choice, duelAfter } from './duels.ts';

const secret = { side: 'rival', choice: choice('paladin:1') };
const picked = { id: 'd', duel: { ...duelAfter().state, secret } };
const fought = { id: 'd', duel: duelAfter('warrior:0 > paladin:1').state };

test.each([
  ['still waits', picked, 1],
  ['has fought that bout', fought, 0],
  ["waits for the next bout's pick", { ...fought, duel: { ...fought.duel, secret } }, 0],
  ['is gone', undefined, 0],
])('a duel that %s is reminded only if that same pick is unanswered', (_, current, times) => {
  vi.useFakeTimers();
  const remind = vi.fn();
  new Reminders({ get: () => current }, recordingLogger().logger).watch(
    picked,
    Promise.resolve({ status: 'delivered' }),
    remind,
  );
  vi.runAllTimers();
  expect(remind).toHaveBeenCalledTimes(times);
});

test('no reminder follows a card that never arrived', async () => {
  vi.useFakeTimers();
  const [remind, notePickShown] = [vi.fn(), vi.fn()];
  const reminders = new Reminders({ get: () => picked, notePickShown }, recordingLogger().logger);
  reminders.watch(picked, Promise.resolve({ status: 'refused' }), remind);
  await vi.runAllTimersAsync();
  expect([remind.mock.calls, notePickShown.mock.calls]).toEqual([[], [[picked, undefined]]]);
});
