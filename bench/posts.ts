// The longest that a bystander waits for /help while a thousand servers get their morning's post, and then their game night.
import { setTimeout as sleep } from 'node:timers/promises';
import { openArcade } from '../src/arcade.ts';
import { shiftDay, today } from '../src/calendar.ts';
import { type Home, WEEKDAYS } from '../src/community/home/homes.ts';
import { DAILY_BOARD } from '../src/games/f1/boards.ts';
import { createLogger } from '../src/logger.ts';
import { snowflake } from '../src/playground/discord/chat-message.ts';
import { median, rounded } from './figures.ts';
import { answerTo, Rig, stranger } from './rig.ts';

const SERVERS = 1000;
const DRIVERS_EACH = 10;
const DAYS_DRIVEN = 30;

/** Each server has a month of dailies behind it, and a home whose post is due as soon as the bot starts. */
async function prepare(dataDir: string, settings: Partial<Home>): Promise<void> {
  const arcade = openArcade({ dataDir, tickMs: 1000 }, createLogger('silent'));
  arcade.database.transaction(() => {
    for (let server = 0; server < SERVERS; server++) {
      const guildId = snowflake();
      arcade.homes.save(guildId, { channelId: snowflake(), hour: 0, language: 'en', since: 0, ...settings });
      for (let driver = 1; driver <= DRIVERS_EACH; driver++) {
        const player = { guildId, userId: snowflake(), displayName: `Driver ${server}.${driver}` };
        arcade.members.join(player);
        for (let daysAgo = 1; daysAgo <= DAYS_DRIVEN; daysAgo++) {
          const result = { score: 100 * driver, tiebreak: 100_000 };
          arcade.scores.write(DAILY_BOARD, shiftDay(today(), -daysAgo), player, result, 'best');
        }
      }
    }
  });
  await arcade.close();
}

async function measure(rig: Rig): Promise<object> {
  const { posts } = rig.discord.channels;
  const waits: number[] = [];
  while (posts.length < SERVERS) {
    const asked = performance.now();
    await answerTo(rig.discord.command(stranger(), 'help'));
    waits.push(performance.now() - asked);
    await sleep(10);
  }
  return {
    'all posted in s': rounded(((posts.at(-1)?.sentAt ?? 0) - (posts[0]?.sentAt ?? 0)) / 1000),
    'median wait ms': rounded(median(waits)),
    'worst wait ms': rounded(Math.max(...waits)),
    'peak RSS MiB': rounded((await rig.read()).peakRssMiB),
  };
}

export async function benchPosts(): Promise<void> {
  // A game night is due only in the first half of its hour, so this waits for one with a few minutes to spare.
  while (new Date().getMinutes() >= 27) await sleep(1000);
  const now = new Date();
  const day = WEEKDAYS.at(now.getDay() - 1) ?? 'monday';
  const night = { day, hour: now.getHours(), since: 0, emptyNights: 0 };
  const run = (settings: Partial<Home>): Promise<object> =>
    Rig.run('fliperama', measure, (dataDir) => prepare(dataDir, settings));
  const gameNight = await run({ night, since: Date.now() });
  console.table({ morning: await run({}), 'game night': gameNight });
}
