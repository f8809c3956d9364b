import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HostError } from '../../src/errors.ts';
import { DataFolder } from '../../src/storage/data-folder.ts';
import { Database } from '../../src/storage/database.ts';
import { DATABASE_FILE } from '../../src/storage/open.ts';
import { tempFolder } from '../support/folder.ts';
import { ANA, openStore, petSession, rowOf, win } from '../support/store.ts';

function refusalOf(folder) {
  let refusal;
  try {
    openStore(folder);
  } catch (error) {
    refusal = error;
  }
  expect(refusal).toBeInstanceOf(HostError);
  expect(refusal.message).toContain(folder);
  expect(refusal.message).not.toContain('\n');
  return refusal.message;
}

/** The bytes of a database that has been played on. */
function usedDatabase(sql = '') {
  const store = openStore();
  win(store.storage, ANA, 'Ana', 3);
  if (sql) store.storage.database.exec(sql);
  store.close();
  return readFileSync(join(store.folder, DATABASE_FILE));
}

describe('a database is refused, and left as it is', () => {
  test.each([
    ['from a newer version', () => usedDatabase('PRAGMA user_version = 99'), 'newer Fliperama'],
    ['of another program', () => usedDatabase('PRAGMA application_id = 0'), 'another program'],
    ['with a damaged page', () => usedDatabase().fill(0xa5, 8192, 12_288), 'damaged'],
    ['that is cut short', () => usedDatabase().subarray(0, 10_000), 'damaged'],
    ['of zero bytes', () => Buffer.alloc(0), 'is empty'],
    ['that is no database', () => Buffer.from(rowOf(3)), 'not a database'],
  ])('%s', (_, make, cause) => {
    const folder = tempFolder();
    const [path, bytes] = [join(folder, DATABASE_FILE), make()];
    writeFileSync(path, bytes);
    expect(refusalOf(folder)).toContain(cause);
    // Had the first refusal kept the lock, the second would blame a running bot.
    expect(refusalOf(folder)).toContain(cause);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

describe('the data folder', () => {
  test('is made if it is missing', () => {
    const { storage } = openStore(join(tempFolder(), 'new', 'pasta de José #1%'));
    expect(storage.pets.save(ANA.userId, petSession('Rex'))).toEqual(petSession('Rex'));
  });

  test('is refused if it cannot be written', () => {
    const path = join(tempFolder(), 'data');
    writeFileSync(path, 'a file');
    expect(refusalOf(path)).toMatch(/^The data folder cannot be written/);
    expect(readFileSync(path, 'utf8')).toBe('a file');
  });

  test('is refused to a second opener, until the first has closed', () => {
    const first = openStore();
    expect(refusalOf(first.folder)).toContain('in use');
    first.storage.pets.save(ANA.userId, petSession('Rex'));
    first.close();
    expect(openStore(first.folder).storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
  });

  test('is held against other processes, and after a hard kill is free and has lost nothing', async () => {
    const folder = tempFolder();
    const script = `
      import { openArcade } from './src/arcade.ts';
      const { games } = openArcade({ dataDir: process.argv[1] }, console);
      games.pet.pets.latest.save('${ANA.userId}', ${JSON.stringify(petSession('Rex'))});
      console.log('saved');
      process.stdin.resume();`;
    const child = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, folder]);
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    expect(refusalOf(folder)).toContain('in use');
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(openStore(folder).storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
  });

  test('has everything in the one database file once the bot has stopped', () => {
    const store = openStore();
    store.storage.pets.save(ANA.userId, petSession('Rex'));
    store.close();
    const restored = tempFolder();
    copyFileSync(join(store.folder, DATABASE_FILE), join(restored, DATABASE_FILE));
    expect(openStore(restored).storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
  });
});

describe('a start that fails names the real cause', () => {
  /** Makes every statement that matches fail with these fields, as one driver or the other gives them. */
  function failing(pattern, fields) {
    const { value: exec } = Object.getOwnPropertyDescriptor(Database.prototype, 'exec');
    const spy = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
      if (pattern.test(sql)) throw Object.assign(new Error('disk I/O error'), fields);
      exec.call(this, sql);
    });
    onTestFinished(() => spy.mockRestore());
    return spy;
  }

  test.each([
    ['a full disk', /= WAL/, { rawCode: 13 }, 'is full'],
    ['a full disk, met in the shared memory', /= WAL/, { errcode: 4874 }, 'is full'],
    ['a share without shared memory', /= WAL/, { errcode: 5386 }, 'network share'],
    ['a share that calls every file locked', /BEGIN EXCLUSIVE/, { rawCode: 5 }, 'network share'],
    ['any other', /= WAL/, { errcode: 266 }, '(disk I/O error). It was left as it is'],
  ])('%s, and leaves nothing in the way of the next', (_, pattern, fields, cause) => {
    const folder = tempFolder();
    const spy = failing(pattern, fields);
    expect(refusalOf(folder)).toContain(cause);
    spy.mockRestore();
    expect(openStore(folder).storage.pets.get(ANA.userId)).toBeUndefined();
  });

  test('a database that another program holds', () => {
    const folder = tempFolder();
    writeFileSync(join(folder, DATABASE_FILE), usedDatabase());
    const other = new Database(join(folder, DATABASE_FILE));
    onTestFinished(() => other.close());
    other.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    expect(refusalOf(folder)).toContain('held by another program');
  });
});

test('a stop on a full disk is a clean one, and loses nothing', () => {
  const store = openStore();
  store.storage.pets.save(ANA.userId, petSession('Rex'));
  const checkpoint = vi.spyOn(DataFolder.prototype, 'checkpoint').mockImplementationOnce(() => {
    throw Object.assign(new Error('database or disk is full'), { rawCode: 13 });
  });
  onTestFinished(() => checkpoint.mockRestore());
  store.restart();
  expect(store.storage.pets.get(ANA.userId)).toEqual(petSession('Rex'));
});

test('a commit waits for the disk', () => {
  const { database } = openStore().storage;
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync'];
  expect(pragmas.map((name) => database.value(`PRAGMA ${name}`))).toEqual(['wal', 2, 1]);
});
