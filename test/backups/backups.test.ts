import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { openArcade as openBot } from '../support/arcade.ts';
import { copyFolder, tempFolder } from '../support/folder.ts';
import { pass } from '../support/link.ts';
import { recordingLogger } from '../support/logger.ts';
import { ANA, rowOf } from '../support/store.ts';
import { allowsAnyBytesInNames, hasFileModes, hasLinks } from '../support/system.ts';
import { backedUp, beforeUpgrade, errorWith, host, versionIn } from './host.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, copyFileSync: vi.fn(real.copyFileSync), renameSync: vi.fn(real.renameSync) };
});

const MINUTE = 60_000;
const copyFile = vi.mocked(fs.copyFileSync).getMockImplementation();
const logsIn = (folder) => fs.readdirSync(folder).filter((name) => name.endsWith('.csv'));

/** Has `instead` copy this log, for the rest of the test. */
function whenCopying(name, instead) {
  onTestFinished(() => void vi.mocked(fs.copyFileSync).mockReset());
  vi.mocked(fs.copyFileSync).mockImplementation((from, to) =>
    (from.endsWith(name) ? instead : copyFile)(from, to),
  );
}

async function runningAtTenToFour() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
    now: new Date(2027, 0, 5, 3, 50),
  });
  const bot = host();
  await bot.start();
  return bot;
}

describe('the daily backup', () => {
  test('is made at a start, unless that start made the database or the date has one', async () => {
    const { restart, dataDir, player } = await openBot({ backupsKept: 7 });
    const shelf = join(dataDir, 'backups');
    expect(fs.existsSync(shelf)).toBe(false);
    await restart();
    await player().fight('ana');
    await restart();
    expect(fs.readdirSync(shelf, { recursive: true })).toEqual(
      ['', 'fliperama.backup', 'fliperama.db'].map((name) => join('2026-06-17', name)),
    );
  });

  test("is named in an erasure's question", async () => {
    const bia = (await openBot({ backupsKept: 7 })).player();
    await bia.adopt();
    expect((await bia.run('privacy delete')).text).toContain('backups hold your data for about 7 days more');
  });

  test('is made at 04:00 by a bot that keeps running', async () => {
    const bot = await runningAtTenToFour();
    await pass(6 * MINUTE);
    expect(bot.names()).toEqual([]);
    await pass(6 * MINUTE);
    expect(bot.names()).toEqual(['2027-01-05']);
    expect(bot.arcade.backups.latestDay()).toBe('2027-01-05');
  });

  test('that fails is logged, and tried again each hour', async () => {
    const bot = await runningAtTenToFour();
    fs.writeFileSync(bot.shelf, 'a file in the way');
    await pass(75 * MINUTE);
    expect(bot.lines).toEqual(Array(2).fill(expect.stringContaining('will be tried again in an hour')));
    fs.unlinkSync(bot.shelf);
    await pass(50 * MINUTE);
    expect(bot.names()).toEqual([]);
    await pass(10 * MINUTE);
    expect(bot.names()).toEqual(['2027-01-05']);
  });

  test('that fails costs no older one', async () => {
    const { bot } = await backedUp({ backupsKept: 1 });
    whenCopying('bia.csv', () => {
      throw errorWith('ENOSPC');
    });
    bot.backUpOn('2027-01-06');
    expect(bot.names()).toEqual(['2027-01-05']);
  });

  test('outlasts a virus scanner that holds its draft for a moment', async () => {
    const { bot } = await backedUp();
    vi.mocked(fs.renameSync).mockImplementationOnce(() => {
      throw errorWith('EPERM');
    });
    bot.backUpOn('2027-01-06');
    expect(bot.names()).toEqual(['2027-01-05', '2027-01-06']);
  });

  test('is not made with BACKUPS_KEPT=0', async () => {
    expect((await backedUp({ backupsKept: 0 })).bot.names()).toEqual([]);
  });

  test('is not made by the playground', async () => {
    const settings = { dataDir: tempFolder(), port: 0, tickMs: 30_000, backupsKept: 7 };
    for (let starts = 0; starts < 2; starts++)
      await (await startPlayground(settings, recordingLogger().logger)).stop();
    expect(fs.readdirSync(settings.dataDir)).not.toContain('backups');
  });

  test('goes inside a data folder that is not named temp', async () => {
    const { dataDir } = await backedUp({ dataFolder: 'data' });
    expect(fs.readdirSync(join(dataDir, 'backups'))).toEqual(['2027-01-05']);
  });

  test("takes no log for an erasure's marker", async () => {
    const { bot } = await backedUp();
    bot.play(ANA, 'fliperama.erase-1');
    await bot.start();
    const backup = bot.backUpOn('2027-01-06');
    expect(fs.readFileSync(join(backup, 'fliperama.erase-1.csv'), 'utf8')).toBe(rowOf(3));
  });

  test('takes no hidden file for a log', async () => {
    const { bot, dataDir } = await backedUp();
    for (const name of ['._ana.csv', '~$ana.csv']) fs.writeFileSync(join(dataDir, name), rowOf(3));
    expect(logsIn(bot.backUpOn('2027-01-06'))).toEqual(['ana.csv', 'bia.csv']);
  });
});

describe('a log is left out and named, and the rest is backed up,', () => {
  test.each(['EACCES', 'EBUSY'])('if copying it meets %s', async (code) => {
    const { bot } = await backedUp();
    whenCopying('ana.csv', (_, to) => {
      fs.writeFileSync(to, 'half');
      throw errorWith(code);
    });
    expect(logsIn(bot.backUpOn('2027-01-06'))).toEqual(['bia.csv']);
    expect(bot.lines).toEqual([expect.stringMatching(`ana.csv was left out .*${code}`)]);
    expect(bot.arcade.backups.latestDay()).toBe('2027-01-06');
  });

  test('if another program keeps rewriting it', async () => {
    const { bot } = await backedUp();
    whenCopying('ana.csv', (from, to) => {
      copyFile(from, to);
      fs.truncateSync(from, fs.statSync(from).size - 1);
    });
    expect(logsIn(bot.backUpOn('2027-01-06'))).toEqual(['bia.csv']);
    expect(bot.lines).toEqual([expect.stringMatching('ana.csv was left out .*rewritten')]);
  });

  test.runIf(allowsAnyBytesInNames)('if its name is not UTF-8', async () => {
    const { bot, dataDir } = await backedUp();
    const path = Buffer.concat([Buffer.from(`${dataDir}/`), Buffer.from('joão.csv', 'latin1')]);
    fs.writeFileSync(path, rowOf(3));
    expect(logsIn(bot.backUpOn('2027-01-06'))).toEqual(['ana.csv', 'bia.csv']);
    expect(bot.lines).toEqual([expect.stringMatching('jo.o.csv was left out .*not UTF-8')]);
  });

  test.runIf(hasLinks)('if it is a link that leads nowhere', async () => {
    const { bot, dataDir } = await backedUp();
    fs.symlinkSync('loop.csv', join(dataDir, 'loop.csv'));
    expect(logsIn(bot.backUpOn('2027-01-06'))).toEqual(['ana.csv', 'bia.csv']);
    expect(bot.lines).toEqual([expect.stringContaining('loop.csv was left out')]);
  });
});

describe('the backups that are kept', () => {
  test('are those of the dates that were made last, whatever the clock said', async () => {
    const { bot } = await backedUp({ backupsKept: 2 });
    for (const day of ['2035-01-01', '2027-01-06', '2027-01-07']) bot.backUpOn(day);
    expect(bot.names()).toEqual(['2027-01-06', '2027-01-07']);
  });

  test('are counted by their dates, so two of one date count once', async () => {
    const { bot } = await backedUp({ backupsKept: 2 });
    fs.unlinkSync(join(bot.backUpOn('2027-01-06'), 'ana.csv'));
    bot.backUpOn('2027-01-06');
    expect(bot.names()).toEqual(['2027-01-05', '2027-01-06', '2027-01-06-2']);
  });

  test('include the one from before an upgrade for as long as a daily one', async () => {
    const bot = beforeUpgrade({ backupsKept: 2 });
    await bot.start();
    bot.backUpOn('2026-06-18');
    expect(bot.names()).toEqual([expect.stringMatching(/^2026-06-17-before/), '2026-06-18']);
    bot.backUpOn('2026-06-19');
    expect(bot.names()).toEqual(['2026-06-18', '2026-06-19']);
  });

  test('include all that the bot did not make', async () => {
    const { bot, shelf, backup } = await backedUp({ backupsKept: 1 });
    copyFolder(backup, `${backup}-keep`);
    fs.writeFileSync(join(backup, 'notes.txt'), 'mine');
    fs.mkdirSync(join(shelf, '2027-01-06'));
    bot.backUpOn('2027-01-06');
    expect(bot.names()).toEqual(['2027-01-05', '2027-01-05-keep', '2027-01-06', '2027-01-06-2']);
    expect(fs.readdirSync(backup)).toEqual(['notes.txt']);
    expect(fs.readdirSync(`${backup}-keep`)).toHaveLength(4);
  });
});

describe.each(['fliperama.db', 'ana.csv'])('a backup that has lost %s', (name) => {
  async function damaged() {
    const { bot } = await backedUp({ backupsKept: 2 });
    fs.unlinkSync(join(bot.backUpOn('2027-01-06'), name));
    return bot;
  }

  test('is not called good', async () => {
    expect((await damaged()).arcade.backups.latestDay()).toBe('2027-01-05');
  });

  test("does not pass for that date's", async () => {
    const bot = await damaged();
    bot.backUpOn('2027-01-06');
    expect(bot.arcade.backups.latestDay()).toBe('2027-01-06');
  });

  test('is deleted in its turn', async () => {
    const bot = await damaged();
    for (const day of ['2027-01-07', '2027-01-08']) bot.backUpOn(day);
    expect(bot.names()).toEqual(['2027-01-07', '2027-01-08']);
  });
});

describe('an upgrade', () => {
  test('begins with a copy of the data as it was', async () => {
    const bot = beforeUpgrade();
    await bot.start();
    await bot.stop();
    expect(bot.names()).toEqual([expect.stringMatching(/^2026-06-17-before-\d/)]);
    expect(versionIn(join(bot.shelf, bot.names()[0]))).toBe(3);
    expect(versionIn(bot.dataDir)).toBe(MIGRATIONS.length);
  });

  test('that is tried again and again keeps one copy', async () => {
    const bot = beforeUpgrade();
    for (let tries = 0; tries < 3; tries++) {
      await bot.restore('test/releases/1.2.0/data');
      await bot.start();
    }
    expect(bot.names()).toHaveLength(1);
  });

  test("of a restored backup spares the day's first copy, and piles up no others", async () => {
    const bot = beforeUpgrade();
    await bot.start();
    const [first] = bot.names();
    for (let tries = 0; tries < 3; tries++) {
      await bot.restore(join(bot.shelf, first));
      await bot.start();
    }
    expect(bot.names()).toEqual([first, expect.stringContaining(first)]);
  });

  test('does not begin if the copy cannot be made', async () => {
    const bot = beforeUpgrade();
    fs.writeFileSync(bot.shelf, 'a file in the way');
    await expect(bot.start()).rejects.toThrow(/^The upgrade did not begin.*BACKUPS_KEPT=0/);
    expect(versionIn(bot.dataDir)).toBe(3);
  });

  test('needs no copy with BACKUPS_KEPT=0', async () => {
    const bot = beforeUpgrade({ backupsKept: 0 });
    fs.writeFileSync(bot.shelf, 'a file in the way');
    await bot.start();
    await bot.stop();
    expect(versionIn(bot.dataDir)).toBe(MIGRATIONS.length);
  });
});

describe.runIf(hasFileModes)("only the bot's own user can read its database, logs and backups", () => {
  const everything = ({ dataDir, shelf }) => [
    shelf,
    ...[dataDir, shelf].flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
    ),
  ];
  const openToOthers = (bot) =>
    everything(bot).filter((path) => !path.endsWith('.lock') && fs.statSync(path).mode & 0o077);

  test('after an upgrade', async () => {
    const bot = beforeUpgrade();
    for (const name of fs.readdirSync(bot.dataDir)) fs.chmodSync(join(bot.dataDir, name), 0o644);
    await bot.start();
    bot.play(ANA, 'new');
    expect(openToOthers(bot)).toEqual([]);
  });

  test('after a move that opened them up, and changed the form of a name', async () => {
    const { bot, dataDir } = await backedUp();
    bot.play(ANA, 'João');
    await bot.stop();
    fs.renameSync(join(dataDir, 'João.csv'), join(dataDir, 'João.csv'.normalize('NFD')));
    for (const path of everything(bot)) fs.chmodSync(path, 0o755);
    await bot.start();
    expect(openToOthers(bot)).toEqual([]);
  });

  test('after a move that opened up a backup which the host had renamed', async () => {
    const { bot, shelf, backup } = await backedUp();
    const renamed = join(shelf, 'keep');
    fs.renameSync(backup, renamed);
    fs.chmodSync(renamed, 0o755);
    await bot.start();
    expect(fs.statSync(renamed).mode & 0o777).toBe(0o700);
  });
});

test('Git and Docker ignore the backups', () => {
  const linesOf = (name) => fs.readFileSync(name, 'utf8').split(/\r?\n/);
  expect(linesOf('.gitignore')).toContain('/backups/');
  expect(linesOf('.dockerignore')[0]).toBe('*');
  expect(linesOf('.dockerignore').join()).not.toContain('backups');
});
