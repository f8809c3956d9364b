import { chownSync, copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backup } from '../../src/cli/backup.ts';
import { readConfig } from '../../src/cli/config.ts';
import { Database } from '../../src/storage/database.ts';
import { copyFolder, tempFolder } from '../support/folder.ts';
import { ANA, openStore, petSession, win } from '../support/store.ts';

function copyOf(folder) {
  const copy = tempFolder();
  // Windows locks the -shm file, which SQLite makes again.
  for (const name of readdirSync(folder))
    if (!name.endsWith('-shm')) copyFileSync(join(folder, name), join(copy, name));
  return copy;
}

function mainFileOf(folder) {
  const copy = tempFolder();
  copyFileSync(join(folder, 'fliperama.db'), join(copy, 'fliperama.db'));
  return copy;
}

async function backupOf({ folder }) {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  const copy = tempFolder();
  backup(readConfig({ DATA_DIR: folder }), copy);
  return copy;
}

function copyWhileStopped(store) {
  store.close();
  const copy = copyOf(store.folder);
  store.restart();
  return copy;
}

test.each([
  ['a backup', backupOf],
  ["a stopped bot's folder", copyWhileStopped],
])('%s that is copied over the folder of a killed bot is refused with the cause', async (_, makeCopy) => {
  const store = openStore();
  const older = await makeCopy(store);
  store.storage.pets.save(ANA.userId, petSession('Rex'));
  const killed = copyOf(store.folder);
  copyFolder(older, killed);
  expect(() => openStore(killed)).toThrow('-wal belongs to another database');
  await expect(backupOf({ folder: killed })).rejects.toThrow('-wal belongs to another database');
  expect(readFileSync(join(killed, 'fliperama.db'))).toEqual(readFileSync(join(older, 'fliperama.db')));
});

test("a running bot's whole folder opens without a word, and its main file alone with a warning", () => {
  const { folder, storage } = openStore();
  storage.pets.save(ANA.userId, petSession('Rex'));
  const whole = openStore(copyOf(folder));
  expect(whole.storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
  expect(whole.logs).toEqual([]);
  expect(openStore(mainFileOf(folder)).logs).toEqual([expect.stringContaining('may lack the last games')]);
});

test("a stopped bot's main file opens without a word", () => {
  const store = openStore();
  store.close();
  expect(openStore(mainFileOf(store.folder)).logs).toEqual([]);
});

test('a main file whose tables were all in its side file is refused', () => {
  const folder = tempFolder();
  const young = new Database(join(folder, 'fliperama.db'));
  onTestFinished(() => young.close());
  young.exec('PRAGMA journal_mode = WAL; CREATE TABLE nicknames (key TEXT)');
  expect(() => openStore(mainFileOf(folder))).toThrow('copied without fliperama.db-wal');
});

test('a stop is clean while another program has the database open', () => {
  const store = openStore();
  store.storage.pets.save(ANA.userId, petSession('Rex'));
  const reader = new Database(join(store.folder, 'fliperama.db'), { readOnly: true });
  onTestFinished(() => reader.close());
  reader.exec('SELECT * FROM sessions');
  store.restart();
  expect(store.storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
});

test.runIf(process.getuid?.() === 0)("what root makes in another user's folder goes to that user", () => {
  const folder = tempFolder();
  chownSync(folder, 1234, 1234);
  const store = openStore(folder);
  win(store.storage, ANA, 'ana', 3);
  store.storage.journal.flush('ana');
  store.close();
  const owners = readdirSync(folder).map((name) => [name, statSync(join(folder, name)).uid]);
  expect(Object.fromEntries(owners)).toEqual({
    'ana.csv': 1234,
    'fliperama.db': 1234,
    'fliperama.lock': 1234,
  });
});
