import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/storage/database.ts';
import { usersMarkedIn } from '../../src/storage/erasure-markers.ts';
import { ANA, BIA, rowOf } from '../support/store.ts';
import { backedUp, errorWith } from './host.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});

const writeFile = vi.mocked(fs.writeFileSync).getMockImplementation();

/** No marker can be made in this backup until the returned function is called. */
function makeReadOnly(backup) {
  vi.mocked(fs.writeFileSync).mockImplementation((path, ...rest) => {
    if (path.startsWith(backup)) throw errorWith('EACCES');
    writeFile(path, ...rest);
  });
  const release = () => void vi.mocked(fs.writeFileSync).mockReset();
  onTestFinished(release);
  return release;
}

function putLogOutOfReach(dataDir, name) {
  fs.unlinkSync(join(dataDir, name));
  fs.mkdirSync(join(dataDir, name));
}

test('a bot that starts on a backup erases whoever was erased since, before it answers anybody', async () => {
  const { bot, dataDir, backup } = await backedUp();
  await bot.arcade.eraser.erase(BIA.userId);
  await bot.restore(backup);
  await bot.start();
  expect(bot.hasPet(ANA)).toBe(true);
  expect(bot.hasPet(BIA)).toBe(false);
  await bot.arcade.eraser.finish();
  expect(fs.readdirSync(dataDir).filter((name) => !/^fliperama\.(db|lock)/.test(name))).toEqual(['ana.csv']);
});

describe('a backup gets its marker', () => {
  test('while a log cannot be erased', async () => {
    const { bot, dataDir, backup } = await backedUp();
    putLogOutOfReach(dataDir, 'bia.csv');
    expect(await bot.arcade.eraser.erase(BIA.userId)).toBe(false);
    expect(usersMarkedIn(backup)).toEqual([BIA.userId]);
  });

  test('while the database is locked', async () => {
    const { bot, dataDir, backup } = await backedUp();
    const other = new Database(join(dataDir, 'fliperama.db'));
    onTestFinished(() => other.close());
    other.exec('BEGIN IMMEDIATE');
    expect(await bot.arcade.eraser.erase(BIA.userId)).toBe(false);
    other.exec('ROLLBACK');
    expect(usersMarkedIn(backup)).toEqual([BIA.userId]);
  });

  test.each(['fliperama.db', 'ana.csv', 'fliperama.backup'])('though it has lost %s', async (name) => {
    const { bot, backup } = await backedUp();
    fs.unlinkSync(join(backup, name));
    await bot.arcade.eraser.erase(BIA.userId);
    expect(usersMarkedIn(backup)).toEqual([BIA.userId]);
  });

  test('though the host has renamed it', async () => {
    const { bot, shelf, backup } = await backedUp();
    fs.renameSync(backup, join(shelf, 'keep'));
    await bot.arcade.eraser.erase(BIA.userId);
    expect(usersMarkedIn(join(shelf, 'keep'))).toEqual([BIA.userId]);
  });
});

test('a backup that cannot be marked holds up neither the others nor the log, and is marked after a restart', async () => {
  const { bot, dataDir, backup } = await backedUp();
  const other = bot.backUpOn('2027-01-06');
  const release = makeReadOnly(backup);
  expect(await bot.arcade.eraser.erase(BIA.userId)).toBe(false);
  expect(usersMarkedIn(other)).toEqual([BIA.userId]);
  expect(fs.existsSync(join(dataDir, 'bia.csv'))).toBe(false);
  release();
  await bot.start();
  expect(await bot.arcade.eraser.finish()).toBe(true);
  expect(usersMarkedIn(backup)).toEqual([BIA.userId]);
});

describe('a backup that is newer than an erasure gets no marker', () => {
  test('when an older one is restored', async () => {
    const { bot, backup } = await backedUp();
    await bot.arcade.eraser.erase(BIA.userId);
    bot.play(BIA, 'new');
    const newer = bot.backUpOn('2027-01-06');
    for (const each of [backup, newer]) {
      await bot.restore(each);
      await bot.start();
      await bot.arcade.eraser.finish();
    }
    expect(bot.hasPet(BIA)).toBe(true);
  });

  test('when the erasure is finished late', async () => {
    const { bot, backup } = await backedUp();
    const release = makeReadOnly(backup);
    await bot.arcade.eraser.erase(BIA.userId);
    const newer = bot.backUpOn('2027-01-06');
    release();
    expect(await bot.arcade.eraser.finish()).toBe(true);
    expect(usersMarkedIn(newer)).toEqual([]);
  });
});

describe('an unfinished erasure holds up no backup, and goes along', () => {
  test('as a marker', async () => {
    const { bot, dataDir } = await backedUp();
    fs.writeFileSync(join(dataDir, `fliperama.erase-${ANA.userId}`), '');
    expect(usersMarkedIn(bot.backUpOn('2027-01-06'))).toEqual([ANA.userId]);
  });

  test('in the database', async () => {
    const { bot, dataDir } = await backedUp();
    const erasure = bot.arcade.eraser.erase(BIA.userId);
    const backup = bot.backUpOn('2027-01-06');
    await erasure;
    await bot.restore(backup);
    expect(fs.existsSync(join(dataDir, 'bia.csv'))).toBe(true);
    await bot.start();
    await bot.arcade.eraser.finish();
    expect(fs.existsSync(join(dataDir, 'bia.csv'))).toBe(false);
  });
});

test('a log that was set aside is in the next backup', async () => {
  const { bot, dataDir } = await backedUp();
  fs.appendFileSync(join(dataDir, 'bia.csv'), rowOf(9));
  await bot.arcade.eraser.erase(BIA.userId);
  expect(fs.readFileSync(join(bot.backUpOn('2027-01-06'), 'bia (kept).csv'), 'utf8')).toBe(
    rowOf(3) + rowOf(9),
  );
});
