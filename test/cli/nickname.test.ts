import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../src/cli/config.ts';
import { giveNickname } from '../../src/cli/nickname.ts';
import { ANA, BIA, openStore, rowOf, win } from '../support/store.ts';

/** Stops the bot, runs the command and starts the bot again. Returns what the command said. */
async function give(store, nickname, userId) {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => log.mockRestore());
  store.close();
  try {
    await giveNickname(readConfig({ DATA_DIR: store.folder, LOG_LEVEL: 'silent' }), nickname, userId);
    return log.mock.lastCall[0];
  } finally {
    store.restart();
  }
}

const rowsOf = ({ storage }, { userId }) =>
  storage.database.count('log_rows JOIN nicknames USING (key) WHERE user_id = ?', userId);

test("a nickname goes with its rows, and is no longer its former owner's battle or default", async () => {
  const store = openStore();
  win(store.storage, ANA, 'Zé', 3);
  expect(await give(store, 'ZÉ', BIA.userId)).toMatch(/^Zé has passed from 1+ to 2+\. The battle .* dropped/);
  const { nicknames, battles } = store.storage;
  expect([ANA, BIA].map(({ userId }) => nicknames.ownedBy(userId))).toEqual([[], ['Zé']]);
  expect([rowsOf(store, ANA), rowsOf(store, BIA), battles.get(ANA.userId)]).toEqual([0, 1, undefined]);
});

test("the former owner's battle under another nickname goes on", async () => {
  const store = openStore();
  for (const nickname of ['old', 'new']) win(store.storage, ANA, nickname, 3);
  await give(store, 'old', BIA.userId);
  expect(store.storage.battles.get(ANA.userId).nickname).toBe('new');
});

test('a log that was copied in is given an owner', async () => {
  const store = openStore();
  writeFileSync(join(store.folder, 'Vet.csv'), rowOf(3));
  expect(await give(store, 'vet', BIA.userId)).toContain('Vet had no owner');
  expect(store.storage.nicknames.ownedBy(BIA.userId)).toEqual(['Vet']);
});

test('a user with ten nicknames gets no more, and keeps the ten', async () => {
  const store = openStore();
  win(store.storage, ANA, 'ana', 3);
  for (let number = 0; number < 10; number++) store.storage.nicknames.claim(BIA, `bia${number}`);
  await expect(give(store, 'ana', BIA.userId)).rejects.toThrow(/already has the 10 nicknames.*bia9/);
  expect([rowsOf(store, ANA), store.storage.battles.get(ANA.userId).nickname]).toEqual([1, 'ana']);
  expect(await give(store, 'bia0', BIA.userId)).toContain('already belongs');
});

test.each([
  ['nobody', BIA.userId, 'no owner and no log'],
  ['../ana', BIA.userId, 'only letters'],
  ['ana', 'bia', '17 to 20 digits'],
  ['ana', undefined, '17 to 20 digits'],
])('%s for %s is refused', async (nickname, userId, cause) => {
  await expect(give(openStore(), nickname, userId)).rejects.toThrow(cause);
});

test("an erased user's rows are given to nobody", async () => {
  const store = openStore();
  win(store.storage, ANA, 'ana', 3);
  store.storage.nicknames.disown(ANA.userId);
  await expect(give(store, 'ana', BIA.userId)).rejects.toThrow('still being erased');
});

test('it refuses while the bot runs', async () => {
  const config = readConfig({ DATA_DIR: openStore().folder });
  await expect(giveNickname(config, 'ana', BIA.userId)).rejects.toThrow('Stop that one first');
});
