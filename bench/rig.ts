import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ChatMessage, snowflake } from '../src/playground/discord/chat-message.ts';
import { LoopbackDiscord } from '../src/playground/discord/discord.ts';
import type { Reading } from './probe.ts';

export const BOTS = { bare: './bare-bot.ts', fliperama: '../src/main.ts' };
const ONE_WAY_MS = 25;

/** A bot in a process of its own, logged in to a loopback Discord in this one. */
export class Rig {
  readonly discord: LoopbackDiscord;
  readonly #dataDir = mkdtempSync(join(tmpdir(), 'fliperama-bench-'));
  readonly #bot: ChildProcess;

  private constructor(discord: LoopbackDiscord, bot: keyof typeof BOTS) {
    this.discord = discord;
    this.#bot = fork(new URL(BOTS[bot], import.meta.url), {
      cwd: this.#dataDir,
      env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl },
      execArgv: [
        '--expose-gc',
        ...['tsx', './probe.ts'].map((name) => `--import=${import.meta.resolve(name)}`),
      ],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
  }

  static async run<Result>(bot: keyof typeof BOTS, work: (rig: Rig) => Promise<Result>): Promise<Result> {
    const rig = new Rig(await LoopbackDiscord.start(), bot);
    const exited = once(rig.#bot, 'exit');
    try {
      while (rig.discord.commands.length === 0 && rig.#bot.exitCode === null) await sleep(100);
      rig.discord.latencyMs = ONE_WAY_MS;
      return await work(rig);
    } finally {
      rig.#bot.kill('SIGKILL');
      await exited;
      await rig.discord.stop();
      rmSync(rig.#dataDir, { recursive: true });
    }
  }

  async read(request: 'read' | 'collect' = 'read'): Promise<Reading> {
    this.#bot.send(request);
    const [reading] = await once(this.#bot, 'message');
    return reading;
  }

  /** A classic race, for a user whom the bot has never seen. */
  async startRace(): Promise<ChatMessage> {
    const user = { id: snowflake(), name: 'driver', locale: 'en-US', guildId: snowflake() };
    const exchange = this.discord.command(user, 'f1 start');
    await exchange.answered;
    if (!exchange.message) throw new Error('A race did not start within 3 s.');
    return exchange.message;
  }

  /** How long the answer took, less the network's delay. Undefined once the race is over. */
  async press(race: ChatMessage, action: string): Promise<number | undefined> {
    const buttons = race.components.flatMap((row) => row.components);
    const button = buttons.find(({ custom_id }) => custom_id.startsWith(`f1:${action}:`));
    if (!button) return undefined;
    const start = performance.now();
    await this.discord.press(race.user, race, button.custom_id).answered;
    return performance.now() - start - 2 * ONE_WAY_MS;
  }
}
