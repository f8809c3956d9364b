import { openArcade } from '../arcade.ts';
import { listHoldings } from '../community/privacy/holdings.ts';
import { HostError } from '../errors.ts';
import { listOf } from '../games/index.ts';
import { createLogger } from '../logger.ts';
import { checkUserId, databaseIn } from './arguments.ts';
import type { Config } from './config.ts';

/** A running bot holds the folder, and has sessions in memory that it would save again, so it must be stopped. */
export async function erase(config: Config, userId = ''): Promise<void> {
  checkUserId('erase', userId);
  databaseIn(config.dataDir);
  const arcade = openArcade(config, createLogger(config.logLevel));
  try {
    const held = listHoldings(arcade, listOf(arcade.games), userId, 'en');
    if (!(await arcade.eraser.erase(userId))) {
      throw new HostError(
        'Erasing did not finish, for the reason in the log. Put that right: it goes on when this or the bot is next run.',
      );
    }
    console.log(
      held.length === 0 ? `Nothing is stored about ${userId}.` : [`Erased ${userId}:`, ...held].join('\n- '),
    );
    if (arcade.eraser.hasSetFileAside(userId))
      console.log(
        `A log that was changed by hand is set aside in ${config.dataDir}, with "(kept)" in its name.`,
      );
  } finally {
    await arcade.close();
  }
}
