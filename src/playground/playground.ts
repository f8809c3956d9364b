import { type Bot, startBot } from '../bot.ts';
import type { Config } from '../config.ts';
import type { Dice } from '../games/random.ts';
import type { Logger } from '../logger.ts';
import { LoopbackDiscord } from './discord/discord.ts';

export interface Playground extends Pick<Bot, 'failure' | 'stop'> {
  readonly url: string;
}

/** The real bot, logged in to a stand-in for Discord. */
export async function startPlayground(
  settings: Pick<Config, 'dataDir' | 'port' | 'tickMs'>,
  logger: Logger,
  dice?: Dice,
): Promise<Playground> {
  const discord = await LoopbackDiscord.start();
  const bot = startBot(
    { ...settings, token: discord.token, apiUrl: discord.apiUrl, guildId: undefined },
    logger,
    dice,
  );
  await bot.ready;
  return {
    url: discord.apiUrl,
    failure: bot.failure,
    async stop() {
      await bot.stop();
      await discord.stop();
    },
  };
}
