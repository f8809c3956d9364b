import { copyFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Database } from '../../src/storage/database.ts';
import { FolderWatch } from '../../src/storage/folder-watch.ts';
import { ANA, openStore, petSession } from '../support/store.ts';
import { canDeleteOpenFiles } from '../support/system.ts';

function watched() {
  const store = openStore();
  vi.useFakeTimers();
  const losses: string[] = [];
  const watch = new FolderWatch(store.storage.dataFolder, ({ message }) => losses.push(message));
  return { ...store, watch, losses };
}

test.runIf(canDeleteOpenFiles).each(['fliperama.lock', 'fliperama.db', 'fliperama.db-wal', ''])(
  'the loss of "%s" is told once',
  async (name) => {
    const { folder, losses } = watched();
    await rm(join(folder, name), { recursive: true });
    vi.advanceTimersByTime(5000);
    expect(losses).toEqual([
      expect.stringContaining(`${name && `${name} in `}DATA_DIR ${folder} was deleted`),
    ]);
  },
);

test.runIf(canDeleteOpenFiles)('a database that is swapped for a copy is lost too', () => {
  const { folder, losses } = watched();
  copyFileSync(join(folder, 'fliperama.db'), join(folder, 'copy'));
  renameSync(join(folder, 'copy'), join(folder, 'fliperama.db'));
  vi.advanceTimersByTime(1000);
  expect(losses).toHaveLength(1);
});

test('a backup that is copied over the open database is told, with what to do', () => {
  const backup = openStore();
  backup.close();
  const { folder, losses } = watched();
  copyFileSync(join(backup.folder, 'fliperama.db'), join(folder, 'fliperama.db'));
  vi.advanceTimersByTime(1000);
  expect(losses).toEqual([expect.stringMatching(/overwritten.*copy the backup into it again/)]);
});

test('play, checkpoints and new logs are no loss', () => {
  const { folder, storage, losses } = watched();
  storage.pets.save(ANA.userId, petSession('Rex'));
  storage.database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
  writeFileSync(join(folder, 'ana.csv'), '');
  vi.advanceTimersByTime(5000);
  expect(losses).toEqual([]);
});

test("another program's lock makes the database unwritable, without a wait, until it is gone", () => {
  const { folder, storage, watch } = watched();
  // Were the probe to wait as a turn does, this test would run out of time.
  storage.database.exec('PRAGMA busy_timeout = 60000');
  const other = new Database(join(folder, 'fliperama.db'));
  other.exec('BEGIN IMMEDIATE');
  expect(watch.writable).toBe(false);
  other.close();
  vi.advanceTimersByTime(2000);
  expect([watch.writable, storage.database.value('PRAGMA busy_timeout')]).toEqual([true, 60_000]);
});
