import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backedUp, beforeUpgrade } from './host.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

/** From now on the disk has room for so many databases, and for whatever the backups give up. */
function leaveFree({ arcade, shelf }, databases) {
  const used = () =>
    fs
      .readdirSync(shelf, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .reduce((sum, { parentPath, name }) => sum + fs.statSync(join(parentPath, name)).size, 0);
  const size = used() + databases * arcade.database.bytes;
  vi.mocked(fs.statfsSync).mockImplementation(() => ({ blocks: size, bavail: size - used(), bsize: 1 }));
  onTestFinished(() => void vi.mocked(fs.statfsSync).mockReset());
}

async function withThreeBackups() {
  const { bot } = await backedUp();
  for (const day of ['2027-01-06', '2027-01-07']) bot.backUpOn(day);
  return bot;
}

test('a backup that leaves room for the database twice costs no other', async () => {
  const bot = await withThreeBackups();
  leaveFree(bot, 3.1);
  bot.backUpOn('2027-01-08');
  expect(bot.names()).toHaveLength(4);
});

test('the oldest backups make room for a new one, and no more of them than it needs', async () => {
  const bot = await withThreeBackups();
  leaveFree(bot, 2.5);
  bot.backUpOn('2027-01-08');
  expect(bot.names()).toEqual(['2027-01-06', '2027-01-07', '2027-01-08']);
});

test('none is deleted if it would take the newest too', async () => {
  const bot = await withThreeBackups();
  leaveFree(bot, 0.5);
  bot.backUpOn('2027-01-08');
  expect(bot.names()).toEqual(['2027-01-05', '2027-01-06', '2027-01-07']);
  expect(bot.lines).toEqual([expect.stringContaining('too little free disk')]);
});

test('the newest whole one makes no room', async () => {
  const { bot } = await backedUp();
  fs.unlinkSync(join(bot.backUpOn('2027-01-06'), 'fliperama.db'));
  leaveFree(bot, 2.5);
  bot.backUpOn('2027-01-07');
  expect(bot.names()).toContain('2027-01-05');
});

test('one from before an upgrade makes no room', async () => {
  const bot = beforeUpgrade();
  await bot.start();
  for (const day of ['2026-06-18', '2026-06-19']) bot.backUpOn(day);
  leaveFree(bot, 2.5);
  bot.backUpOn('2026-06-20');
  expect(bot.names()).toEqual([expect.stringContaining('-before-'), '2026-06-19', '2026-06-20']);
});

test('a file that cannot fit is left out and named, and costs no older backup', async () => {
  const bot = await withThreeBackups();
  fs.writeFileSync(join(bot.dataDir, 'all.csv'), Buffer.alloc(10 * bot.arcade.database.bytes));
  leaveFree(bot, 4);
  const backup = bot.backUpOn('2027-01-08');
  expect(fs.readdirSync(backup)).toEqual(['ana.csv', 'bia.csv', 'fliperama.backup', 'fliperama.db']);
  expect(bot.names()).toHaveLength(4);
  expect(bot.lines).toEqual([expect.stringMatching('all.csv was left out .*too little free disk')]);
});

test('a mount that reports no size is not taken for full', async () => {
  const { bot } = await backedUp();
  vi.mocked(fs.statfsSync).mockReturnValueOnce({ blocks: 0, bavail: 0, bsize: 4096 });
  bot.backUpOn('2027-01-06');
  expect(bot.names()).toEqual(['2027-01-05', '2027-01-06']);
});
