import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { SeededDice } from '../../src/dice.ts';
import { TestDiscord } from './discord.ts';
import { tempFolder } from './folder.ts';
import { recordingLogger } from './logger.ts';
import { player } from './player.ts';

/** A loopback Discord and a data folder. The test fails if Discord has to refuse anything. */
export async function openWorld() {
  const dataDir = tempFolder();
  const discord = await new TestDiscord().start();
  const { refusals } = discord;
  onTestFinished(async () => {
    await discord.stop();
    expect(refusals).toEqual([]);
  });
  return {
    discord,
    dataDir,
    refusals,
    player: (traits?) => player(discord, traits),
    rows: (nickname) => {
      const path = join(dataDir, `${nickname}.csv`);
      return existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
    },
  };
}

/** The real bot, logged in to such a world. Its race clock is too slow to tick during a test. */
export async function openArcade({
  dice = new SeededDice(1),
  guildId,
  discord: setup = {},
  prepare,
  ...settings
}: {
  dice?;
  guildId?;
  discord?;
  prepare?;
  tickMs?;
  backupsKept?;
  commandsPerMinute?;
} = {}) {
  const world = await openWorld();
  const { discord, dataDir } = world;
  Object.assign(discord, setup);
  prepare?.(dataDir);
  const { logger, lines } = recordingLogger();
  const start = () =>
    startBot(
      {
        token: discord.token,
        apiUrl: discord.apiUrl,
        dataDir,
        guildId,
        tickMs: 30_000,
        commandsPerMinute: 0,
        ...settings,
      },
      logger,
      dice,
    );
  const arcade = {
    ...world,
    logs: lines,
    bot: start(),
    restart: async () => {
      await arcade.bot.stop();
      arcade.bot = start();
      await arcade.bot.ready;
    },
  };
  onTestFinished(() => arcade.bot.stop());
  await arcade.bot.ready;
  return arcade;
}
