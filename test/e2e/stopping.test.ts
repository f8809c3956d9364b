import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { removeFolder } from '../../src/storage/files.ts';
import { openArcade } from '../support/arcade.ts';
import { ANA } from '../support/store.ts';
import { canDeleteOpenFiles } from '../support/system.ts';

test('an answer that is on its way at a stop is still delivered', async () => {
  const { bot, logs, discord, player } = await openArcade();
  let stopped: Promise<void>;
  discord.sabotage = () => {
    stopped = bot.stop();
    return sleep(50);
  };
  await player().adopt();
  await stopped;
  expect(logs).toEqual([]);
});

test('a health check that comes during a stop finds the database unwritable', async () => {
  const { bot } = await openArcade();
  await bot.stop();
  expect(bot.health().databaseWritable).toBe(false);
});

test('work that reaches the database after a stop ends there, and logs no fault', async () => {
  const { bot, logs } = await openArcade();
  await bot.stop();
  expect(await bot.arcade.eraser.finish()).toBe(false);
  expect(logs).toEqual([]);
});

test.runIf(canDeleteOpenFiles)('a data folder that is deleted is given as the one reason', async () => {
  const { bot, logs, dataDir } = await openArcade();
  await bot.arcade.eraser.erase(ANA.userId);
  removeFolder(dataDir);
  expect((await bot.failure).message).toContain('was deleted');
  await bot.stop();
  expect(logs).toEqual([]);
});

test.runIf(canDeleteOpenFiles)('a battle that ends just after that deletion logs no stack', async () => {
  const { logs, dataDir, player } = await openArcade();
  removeFolder(dataDir);
  await player().fight('ana');
  expect(logs.join()).toContain('ana.csv');
  expect(logs.join()).not.toContain('"stack"');
});
