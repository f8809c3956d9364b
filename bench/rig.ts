import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { timeZone } from '../src/calendar.ts';
import { pick, SeededDice } from '../src/dice.ts';
import { packagePath } from '../src/package.ts';
import { type ChatMessage, snowflake } from '../src/playground/discord/chat-message.ts';
import type { ChatUser } from '../src/playground/discord/chat-user.ts';
import type { Exchange } from '../src/playground/discord/exchange.ts';
import { TestDiscord } from '../test/support/discord.ts';
import type { Reading } from './probe.ts';

export const BOTS = ['bare', 'fliperama'] as const;
export type BotName = (typeof BOTS)[number];

/** A user whom the bot has never seen, in a server of their own. */
export const stranger = (): ChatUser => ({
  id: snowflake(),
  name: 'player',
  locale: 'en-US',
  guildId: snowflake(),
});

/** The ids of the message's controls for `game:action`. */
export const controlsOf = (message: ChatMessage, action: string): string[] =>
  message.components
    .flatMap((row) => row.components.map(({ custom_id }) => custom_id))
    .filter((id) => id.startsWith(`${action}:`));

const dice = new SeededDice(1);

export async function answerTo(exchange: Exchange): Promise<ChatMessage> {
  await exchange.answered;
  if (!exchange.message) throw new Error('The bot did not answer within 3 s.');
  return exchange.message;
}

/** A bot in a process of its own, logged in to a loopback Discord in this one. */
export class Rig {
  readonly discord: TestDiscord;
  readonly #bot: ChildProcess;

  /** The probe and the bare bot are compiled first, so that neither side is charged for a loader. */
  private constructor(discord: TestDiscord, bot: BotName, dataDir: string) {
    this.discord = discord;
    const entryPoints = ['probe', 'bare-bot'].map((name) => packagePath(`bench/${name}.ts`));
    buildSync({ entryPoints, outdir: dataDir, format: 'cjs', platform: 'node' });
    this.#bot = fork(bot === 'bare' ? join(dataDir, 'bare-bot.js') : packagePath('bin/fliperama.js'), {
      cwd: dataDir,
      env: {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATA_DIR: dataDir,
        COMMANDS_PER_MINUTE: '0',
        TZ: timeZone(),
        NODE_PATH: packagePath('node_modules'),
      },
      execArgv: [`--require=${join(dataDir, 'probe.js')}`],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
  }

  static async run<Result>(bot: BotName, work: (rig: Rig) => Promise<Result>): Promise<Result> {
    const dataDir = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
    const rig = new Rig(await new TestDiscord().start(), bot, dataDir);
    const { discord } = rig;
    const exited = once(rig.#bot, 'exit');
    const online = (): boolean => discord.commands.length > 0 && discord.connectedShards > 0;
    try {
      while (!online() && rig.#bot.exitCode === null) await sleep(100);
      return await work(rig);
    } finally {
      rig.#bot.kill('SIGKILL');
      await exited;
      await discord.stop();
      await rm(dataDir, { recursive: true });
    }
  }

  async read(): Promise<Reading> {
    this.#bot.send('read');
    const [reading] = await once(this.#bot, 'message');
    return reading;
  }

  startRace(): Promise<ChatMessage> {
    return answerTo(this.discord.command(stranger(), 'f1 start'));
  }

  /** Presses any one such control. Resolves to how long the answer took, less the network's delay, if there was one. */
  async press(message: ChatMessage, action: string, values?: string[]): Promise<number | undefined> {
    const ids = controlsOf(message, action);
    if (ids.length === 0) return undefined;
    const id = pick(dice, ids);
    const start = performance.now();
    await this.discord.press(message.user, message, id, values).answered;
    return performance.now() - start - 2 * this.discord.latencyMs;
  }
}
