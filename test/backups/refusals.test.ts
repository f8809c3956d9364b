// Each refusal is followed by the steps that it gives, done as a file manager would.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readManifest, writeManifest } from '../../src/backups/manifest.ts';
import { removeFolder } from '../../src/storage/files.ts';
import { copyFolder } from '../support/folder.ts';
import { ANA, rowOf } from '../support/store.ts';
import { backedUp, beforeUpgrade, host, versionIn } from './host.ts';

function moveAll(from, to) {
  for (const name of readdirSync(from))
    if (join(from, name) !== to) renameSync(join(from, name), join(to, name));
}

describe('a start that finds backups and no database', () => {
  async function lost(settings?) {
    const world = await backedUp(settings);
    const newest = world.bot.backUpOn('2027-01-06');
    await world.bot.stop();
    unlinkSync(join(world.dataDir, 'fliperama.db'));
    return { ...world, newest };
  }

  test('names the newest, which restores the games', async () => {
    const { bot, dataDir, newest } = await lost();
    await expect(bot.start()).rejects.toThrow(`The newest is ${newest}\nTo restore it, copy all the files`);
    copyFolder(newest, dataDir);
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(true);
  });

  test('does not name one that has lost a file', async () => {
    const { bot, backup, newest } = await lost();
    unlinkSync(join(newest, 'fliperama.db'));
    await expect(bot.start()).rejects.toThrow(`The newest is ${backup}\n`);
  });

  test('is refused even if none of them is whole', async () => {
    const { bot, backup, newest } = await lost();
    for (const each of [backup, newest]) unlinkSync(join(each, 'ana.csv'));
    await expect(bot.start()).rejects.toThrow(/^The database is missing.*Each of those .* has lost a file/);
  });

  test('is refused even if the host has renamed each of them', async () => {
    const { bot, dataDir, backup, newest } = await lost();
    removeFolder(dataDir);
    for (const each of [backup, newest]) renameSync(each, `${each}-keep`);
    await expect(bot.start()).rejects.toThrow(/^The database is missing.*or been renamed/);
  });

  test('has the logs put away too, for a fresh start', async () => {
    const { bot, dataDir, shelf } = await lost();
    await expect(bot.start()).rejects.toThrow(`afresh instead, rename both ${dataDir} and ${shelf},`);
    for (const folder of [dataDir, shelf]) renameSync(folder, `${folder}-old`);
    await bot.start();
    expect(bot.arcade.games.battle.battles.logs.find('ana')).toBeUndefined();
  });

  test('asks for no renaming of a data folder that is gone', async () => {
    const { bot, dataDir, shelf } = await lost();
    removeFolder(dataDir);
    await expect(bot.start()).rejects.toThrow(`afresh instead, rename ${shelf},`);
  });

  test('can start afresh in a data folder that cannot be renamed, as a volume cannot', async () => {
    const { bot, dataDir } = await lost({ dataFolder: 'volume' });
    await expect(bot.start()).rejects.toThrow(`make a folder in ${dataDir}, move everything else into it`);
    mkdirSync(join(dataDir, 'old'));
    moveAll(dataDir, join(dataDir, 'old'));
    await bot.start();
    expect(bot.arcade.games.battle.battles.logs.find('ana')).toBeUndefined();
  });
});

describe('a start that finds no database and no backups', () => {
  async function lost() {
    const world = await backedUp({ backupsKept: 0 });
    await world.bot.stop();
    renameSync(join(world.dataDir, 'fliperama.db'), join(world.dataDir, 'mislaid'));
    return world;
  }

  test("is refused beside the players' logs, until the database is put back", async () => {
    const { bot, dataDir } = await lost();
    await expect(bot.start()).rejects.toThrow(/^The database is missing.*anybody could read/);
    renameSync(join(dataDir, 'mislaid'), join(dataDir, 'fliperama.db'));
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(true);
  });

  test('starts afresh once the logs are moved out', async () => {
    const { bot, dataDir } = await lost();
    await expect(bot.start()).rejects.toThrow(`afresh instead, move the logs out of ${dataDir},`);
    for (const name of ['ana.csv', 'bia.csv']) unlinkSync(join(dataDir, name));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test('shares the logs once the lock file is deleted', async () => {
    const { bot, dataDir } = await lost();
    await expect(bot.start()).rejects.toThrow(`delete ${join(dataDir, 'fliperama.lock')},`);
    unlinkSync(join(dataDir, 'fliperama.lock'));
    await bot.start();
    expect(bot.arcade.games.battle.battles.logs.findReportable('ana')).toBeDefined();
  });

  test('is refused on a new host that was given all of a backup but its database', async () => {
    const bot = host();
    copyFolder((await backedUp()).backup, bot.dataDir);
    unlinkSync(join(bot.dataDir, 'fliperama.db'));
    await expect(bot.start()).rejects.toThrow(`delete ${join(bot.dataDir, 'fliperama.backup')},`);
  });

  test('is not refused in a new folder into which logs were copied', async () => {
    const bot = host();
    mkdirSync(bot.dataDir);
    writeFileSync(join(bot.dataDir, 'turma.csv'), rowOf(3));
    await expect(bot.start()).resolves.toBeUndefined();
  });
});

describe('a database that lies one folder too deep', () => {
  async function uploadedAs(name, bot = host()) {
    const deeper = join(bot.dataDir, name);
    copyFolder((await backedUp()).backup, deeper);
    return { bot, deeper };
  }

  test('is refused, and works once it is moved up', async () => {
    const { bot, deeper } = await uploadedAs('temp');
    await expect(bot.start()).rejects.toThrow(`The database is one folder too deep: it is in ${deeper}\n`);
    expect(readdirSync(bot.dataDir)).toEqual(['temp']);
    moveAll(deeper, bot.dataDir);
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(true);
  });

  test('is refused after a first start too, until it is moved up', async () => {
    const bot = host();
    await bot.start();
    const { deeper } = await uploadedAs('2027-01-05', bot);
    await expect(bot.start()).rejects.toThrow('one folder too deep');
    moveAll(deeper, bot.dataDir);
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(true);
  });

  test('is passed over once it is renamed', async () => {
    const { bot, deeper } = await uploadedAs('temp');
    await expect(bot.start()).rejects.toThrow(`rename ${join(deeper, 'fliperama.db')}`);
    renameSync(join(deeper, 'fliperama.db'), join(deeper, 'old.db'));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test("is no obstacle if it is the playground's", async () => {
    await expect((await uploadedAs('playground')).bot.start()).resolves.toBeUndefined();
  });

  test('is no obstacle beside one that has been played on', async () => {
    const { bot } = await uploadedAs('copy', (await backedUp()).bot);
    await expect(bot.start()).resolves.toBeUndefined();
  });
});

describe('a restored backup', () => {
  async function restored() {
    const world = await backedUp();
    await world.bot.restore(world.backup);
    return world;
  }

  test('that lacks a log is refused until that is copied too', async () => {
    const { bot, dataDir, backup } = await restored();
    unlinkSync(join(dataDir, 'ana.csv'));
    await expect(bot.start()).rejects.toThrow('Logs are missing from the restored backup: ana.csv\n');
    copyFileSync(join(backup, 'ana.csv'), join(dataDir, 'ana.csv'));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test('that lacks a log starts once its manifest is deleted', async () => {
    const { bot, dataDir } = await restored();
    unlinkSync(join(dataDir, 'ana.csv'));
    await expect(bot.start()).rejects.toThrow(`delete ${join(dataDir, 'fliperama.backup')}`);
    unlinkSync(join(dataDir, 'fliperama.backup'));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test("lacks a player's log that it could never copy, but no file of the host's", async () => {
    const { bot, dataDir } = await restored();
    unlinkSync(join(dataDir, 'ana.csv'));
    writeManifest(dataDir, {
      ...readManifest(dataDir),
      logs: ['bia.csv'],
      leftOut: ['ana.csv', 'marks.csv'],
    });
    await expect(bot.start()).rejects.toThrow('restored backup: ana.csv\n');
  });

  test('that lacks a log is not upgraded', async () => {
    const bot = beforeUpgrade();
    writeManifest(bot.dataDir, { logs: ['ana.csv'] });
    await expect(bot.start()).rejects.toThrow('Logs are missing');
    expect(versionIn(bot.dataDir)).toBe(3);
  });

  test('is checked at its first start only', async () => {
    const { bot, dataDir } = await restored();
    await bot.start();
    expect(existsSync(join(dataDir, 'fliperama.backup'))).toBe(false);
  });

  test('that is copied over newer logs is refused until they are moved out', async () => {
    const { bot, dataDir, backup } = await backedUp();
    bot.play(ANA, 'newer');
    await bot.stop();
    copyFolder(backup, dataDir);
    await expect(bot.start()).rejects.toThrow('Newer logs lie beside the restored backup: newer.csv\n');
    unlinkSync(join(dataDir, 'newer.csv'));
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(true);
  });

  test.each(['._ana.csv', 'caio (kept).csv'])('starts beside %s, which no user can read', async (name) => {
    const { bot, dataDir } = await restored();
    writeFileSync(join(dataDir, name), rowOf(3));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test('starts without a hidden file that version 1.3.0 took for a log', async () => {
    const { bot, dataDir } = await restored();
    writeManifest(dataDir, { logs: ['._ana.csv', 'ana.csv', 'bia.csv'] });
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test('starts after a Mac has changed the form of a name', async () => {
    const { bot, dataDir } = await backedUp();
    bot.play(ANA, 'João');
    await bot.restore(bot.backUpOn('2027-01-06'));
    renameSync(join(dataDir, 'João.csv'), join(dataDir, 'João.csv'.normalize('NFD')));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test('starts beside the logs that an older version has begun on it', async () => {
    const { bot, dataDir, backup } = await backedUp();
    bot.play(ANA, 'Newer');
    copyFileSync(join(backup, 'fliperama.backup'), join(dataDir, 'fliperama.backup'));
    await expect(bot.start()).resolves.toBeUndefined();
  });

  test.each(['{"logs":', '{}', 'null'])('starts if its manifest holds only %s', async (text) => {
    const { bot, dataDir } = await restored();
    writeFileSync(join(dataDir, 'fliperama.backup'), text);
    await expect(bot.start()).resolves.toBeUndefined();
  });
});
