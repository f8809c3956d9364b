import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { erase } from '../../src/cli/erase.ts';
import { readConfig } from '../../src/config.ts';
import { tempFolder } from '../support/folder.ts';
import { ANA, BIA, filesWith, openStore, win } from '../support/store.ts';

const configFor = (folder) => readConfig({ DATA_DIR: folder, LOG_LEVEL: 'silent' });

function stoppedBot() {
  const store = openStore();
  win(store.storage, ANA, 'Anastasia', 3);
  store.close();
  return store;
}

describe('fliperama erase', () => {
  test('erases a user, and says what went', () => {
    const { folder } = stoppedBot();
    const options = { encoding: 'utf8', env: { ...process.env, DATA_DIR: folder } };
    expect(spawnSync(process.execPath, ['bin/fliperama.js', 'erase', ANA.userId], options)).toMatchObject({
      status: 0,
      stdout: `Erased ${ANA.userId}: games 1, dead pets 0, nicknames 1, battles 1, results 1.\n`,
    });
    expect([ANA.userId, 'Anastasia'].flatMap((text) => filesWith(folder, text))).toEqual([]);
  });

  test('says so when nothing is stored about them', () => {
    const log = vi.spyOn(console, 'log').mockReturnValue();
    onTestFinished(() => log.mockRestore());
    erase(configFor(stoppedBot().folder), BIA.userId);
    expect(log.mock.calls).toEqual([[`Nothing is stored about ${BIA.userId}.`]]);
  });

  test.each([undefined, 'ana', '1'.repeat(16), '1'.repeat(21)])('refuses %j as an id', (userId) => {
    expect(() => erase(configFor(tempFolder()), userId)).toThrow('17 to 20 digits');
  });

  test('makes no database in a folder that has none', () => {
    const folder = tempFolder();
    expect(() => erase(configFor(folder), ANA.userId)).toThrow('holds no database');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('refuses while the bot runs', () => {
    const { storage, folder } = openStore();
    win(storage, ANA, 'Anastasia', 3);
    expect(() => erase(configFor(folder), ANA.userId)).toThrow('Stop that one first');
    expect(storage.nicknames.ownedBy(ANA.userId)).toEqual(['Anastasia']);
  });

  test('says when it could not finish', () => {
    const { folder } = stoppedBot();
    mkdirSync(join(folder, 'Anastasia.csv'));
    expect(() => erase(configFor(folder), ANA.userId)).toThrow(/did not finish: EISDIR.*run it again/);
  });
});
