import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { erase } from '../../src/cli/erase.ts';
import { tempFolder } from '../support/folder.ts';
import { ANA, BIA, filesWith, openStore, rowOf, win } from '../support/store.ts';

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
      stdout: expect.stringMatching(/^Erased 1+:\n- 1 saved game.*1 logged battle.*Anastasia/s),
    });
    expect([ANA.userId, 'Anastasia'].flatMap((text) => filesWith(folder, text))).toEqual([]);
  });

  test('says so when nothing is stored about them', async () => {
    const log = vi.spyOn(console, 'log').mockReturnValue();
    onTestFinished(() => log.mockRestore());
    await erase(configFor(stoppedBot().folder), BIA.userId);
    expect(log.mock.calls).toEqual([[`Nothing is stored about ${BIA.userId}.`]]);
  });

  test('says when it has set a log aside', async () => {
    const log = vi.spyOn(console, 'log').mockReturnValue();
    onTestFinished(() => log.mockRestore());
    const store = stoppedBot();
    store.restart();
    store.close();
    appendFileSync(join(store.folder, 'Anastasia.csv'), rowOf(9));
    await erase(configFor(store.folder), ANA.userId);
    expect(log).toHaveBeenLastCalledWith(expect.stringContaining('is set aside'));
  });

  test.each([undefined, 'ana', '1'.repeat(16), '1'.repeat(21)])('refuses %j as an id', async (userId) => {
    await expect(erase(configFor(tempFolder()), userId)).rejects.toThrow('17 to 20 digits');
  });

  test('makes no database in a folder that has none', async () => {
    const folder = tempFolder();
    await expect(erase(configFor(folder), ANA.userId)).rejects.toThrow('holds no database');
    expect(readdirSync(folder)).toEqual([]);
  });

  test('refuses while the bot runs', async () => {
    const { storage, folder } = openStore();
    win(storage, ANA, 'Anastasia', 3);
    await expect(erase(configFor(folder), ANA.userId)).rejects.toThrow('Stop that one first');
    expect(storage.nicknames.ownedBy(ANA.userId)).toEqual(['Anastasia']);
  });

  test('says when it could not finish', async () => {
    const store = stoppedBot();
    const { folder } = store;
    store.restart();
    store.close();
    unlinkSync(join(folder, 'Anastasia.csv'));
    mkdirSync(join(folder, 'Anastasia.csv'));
    await expect(erase(configFor(folder), ANA.userId)).rejects.toThrow(/did not finish.*next run/);
  });
});
