import { type Bot, type BotSettings, startBot } from '../bot.ts';
import type { Dice } from '../dice.ts';
import type { Logger } from '../logger.ts';
import { LoopbackDiscord } from './discord/discord.ts';
import { PageServer } from './page-server.ts';

export interface Playground extends Pick<Bot, 'arcade' | 'failure' | 'stop'> {
  readonly url: string;
}

/** The real bot, logged in to a stand-in for Discord, and a chat page to play it on. */
export async function startPlayground(
  { dataDir, port, tickMs }: Pick<BotSettings, 'dataDir' | 'tickMs'> & { port?: number },
  logger: Logger,
  dice?: Dice,
): Promise<Playground> {
  const discord = await new LoopbackDiscord().start();
  const page = new PageServer(discord, dataDir, logger);
  let bot: Bot | undefined;

  /** The bot goes first, so that the page still gets the frame that shows a race as paused. */
  async function stop(): Promise<void> {
    try {
      await bot?.stop();
    } finally {
      await Promise.all([page.close(), discord.stop()]);
    }
  }

  try {
    const { token, apiUrl } = discord;
    bot = startBot(
      { dataDir, tickMs, token, apiUrl, guildId: undefined, commandsPerMinute: 0 },
      logger,
      dice,
    );
    await bot.ready;
    return { url: await page.open(port), arcade: bot.arcade, failure: bot.failure, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
