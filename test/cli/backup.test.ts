import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { readConfig } from '../../src/cli/config.ts';
import { BATTLE_BOARD } from '../../src/games/battle/store.ts';
import { versionIn } from '../backups/host.ts';
import { copyFolder, tempFolder } from '../support/folder.ts';
import { ANA, BIA, filesWith, openStore, petSession, rowOf, win } from '../support/store.ts';
import { hasLinks } from '../support/system.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, copyFileSync: vi.fn(real.copyFileSync) };
});

const copyFile = vi.mocked(fs.copyFileSync).getMockImplementation();
const logIn = (folder, nickname) => fs.readFileSync(join(folder, `${nickname}.csv`), 'utf8');

/** A running bot in which Ana has won once. */
function running() {
  const store = openStore();
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const parent = tempFolder();
  const target = join(parent, 'copy');
  function play(user, nickname, rounds) {
    win(store.storage, user, nickname, rounds);
    store.storage.journal.flush(nickname);
  }
  play(ANA, 'ana', 1);
  const run = async (dataDir = store.folder, folder = target) =>
    backup(readConfig({ DATA_DIR: dataDir }), folder);
  return { ...store, parent, target, play, run };
}

/** Does these just before and just after the next log is copied. */
function aroundCopy(before, after) {
  vi.mocked(fs.copyFileSync).mockImplementationOnce((from, to) => {
    before();
    copyFile(from, to);
    after(to);
  });
}

describe('a bot that starts on the copy has each battle once', () => {
  test('when battles end on both sides of the copying of their log', async () => {
    const { run, play, target } = running();
    aroundCopy(
      () => play(ANA, 'ana', 2),
      () => [play(ANA, 'ana', 2), play(ANA, 'ana', 3), play(BIA, 'bia', 4)],
    );
    await run();
    const { database } = openStore(target).storage;
    expect([logIn(target, 'ana'), logIn(target, 'bia')]).toEqual([
      [1, 2, 2, 3].map(rowOf).join(''),
      rowOf(4),
    ]);
    const wins = 'SELECT max(score) FROM scores WHERE board = ? AND user_id = ?';
    expect(database.value(wins, BATTLE_BOARD.id, ANA.userId)).toBe(4);
  });

  test('when a waiting row is copied half written', async () => {
    const { run, storage, target } = running();
    win(storage, ANA, 'ana', 2);
    aroundCopy(
      () => storage.journal.flush('ana'),
      (copy) => fs.truncateSync(copy, Buffer.byteLength(rowOf(1)) + 5),
    );
    await run();
    openStore(target);
    expect(logIn(target, 'ana')).toBe(rowOf(1) + rowOf(2));
  });

  test('when an erasure gives the id of the newest row to a later one', async () => {
    const { run, play, storage, target } = running();
    win(storage, BIA, 'bia', 2);
    storage.database.run("UPDATE log_rows SET written = 1 WHERE key = 'bia'");
    aroundCopy(
      () => {},
      () => {
        storage.nicknames.free('bia');
        play(ANA, 'ana', 3);
      },
    );
    await run();
    openStore(target);
    expect(logIn(target, 'ana')).toBe(rowOf(1) + rowOf(3));
  });

  test('when the host had taken old rows out of a log', async () => {
    const { run, folder, target } = running();
    fs.writeFileSync(join(folder, 'ana.csv'), '');
    await run();
    openStore(target);
    expect(logIn(target, 'ana')).toBe('');
  });
});

test('it copies no free pages and no stranger, and changes nothing', async () => {
  const { run, folder, target, storage } = running();
  fs.writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=secret');
  storage.database.exec('PRAGMA secure_delete = OFF');
  storage.pets.save(BIA.userId, petSession('Zebedeu'));
  storage.pets.delete(BIA.userId);
  const sizes = () =>
    ['fliperama.db', 'fliperama.db-wal'].map((name) => fs.statSync(join(folder, name)).size);
  const before = sizes();
  await run();
  expect(fs.readdirSync(target)).toEqual(['ana.csv', 'fliperama.backup', 'fliperama.db']);
  expect(filesWith(target, 'Zebedeu')).toEqual([]);
  expect(sizes()).toEqual(before);
});

test.runIf(hasLinks)("it copies a linked log's rows, and not the link", async () => {
  const { run, folder, target } = running();
  const elsewhere = join(tempFolder(), 'vet.csv');
  fs.writeFileSync(elsewhere, rowOf(9));
  fs.symlinkSync(elsewhere, join(folder, 'vet.csv'));
  await run();
  expect(fs.lstatSync(join(target, 'vet.csv')).isFile()).toBe(true);
  expect(fs.readFileSync(join(target, 'vet.csv'), 'utf8')).toBe(rowOf(9));
});

test('it copies the data of version 1.0.0 without upgrading it', async () => {
  const { run, target } = running();
  const old = tempFolder();
  copyFolder('test/releases/1.0.0/data', old);
  await run(old);
  expect(versionIn(target)).toBe(1);
  expect(fs.readdirSync(target).toSorted()).toEqual(['Zé Ninguém.csv', 'fliperama.backup', 'fliperama.db']);
});

describe('an erasure', () => {
  test.each([
    ['after', () => {}],
    ['just before', fs.unlinkSync],
  ])('that removes a log %s it is copied leaves nothing of it', async (_, beforehand) => {
    const { run, play, folder, target } = running();
    play(BIA, 'bia', 2);
    const path = join(folder, 'ana.csv');
    aroundCopy(
      () => beforehand(path),
      () => fs.unlinkSync(path),
    );
    await run();
    expect(fs.readdirSync(target)).toEqual(['bia.csv', 'fliperama.backup', 'fliperama.db']);
  });
});

test('a log that cannot be copied is named as a failure, and the rest is copied', async () => {
  const { run, target } = running();
  vi.mocked(fs.copyFileSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('resource busy or locked'), { code: 'EBUSY' });
  });
  await expect(run()).rejects.toThrow('ana.csv was left out: resource busy or locked');
  expect(fs.readdirSync(target)).toEqual(['fliperama.backup', 'fliperama.db']);
});

test('a full disk is named, and leaves no half copy', async () => {
  const { run, parent } = running();
  aroundCopy(
    () => {},
    () => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    },
  );
  await expect(run()).rejects.toThrow(/No backup was made: the disk .* is full/);
  expect(fs.readdirSync(parent)).toEqual([]);
});

test('it fills an empty folder in place, which may be a mount, and makes nothing beside it', async () => {
  const { run, parent, target } = running();
  fs.mkdirSync(join(target, 'lost+found'), { recursive: true });
  const { ino } = fs.statSync(target);
  aroundCopy(
    () => expect(fs.readdirSync(parent)).toEqual(['copy']),
    () => {},
  );
  await run();
  expect(fs.statSync(target).ino).toBe(ino);
  expect(fs.readdirSync(target)).toEqual(['ana.csv', 'fliperama.backup', 'fliperama.db', 'lost+found']);
});

test('it takes an empty folder, and refuses one with files, no folder, or no database', async () => {
  const { run, folder, target } = running();
  fs.mkdirSync(target);
  await run();
  await expect(run()).rejects.toThrow('is not empty');
  await expect(run(folder, '')).rejects.toThrow('needs the name of a new folder');
  await expect(run(tempFolder())).rejects.toThrow('holds no database');
  expect(logIn(target, 'ana')).toBe(rowOf(1));
});

test('where only the playground has been played, it says where those games are', async () => {
  const { run } = running();
  const folder = tempFolder();
  fs.mkdirSync(join(folder, 'playground'));
  await expect(run(folder)).rejects.toThrow(`set it to ${join(folder, 'playground')}`);
});
