import { randomFillSync } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { battleCommand } from '../commands/battle.ts';
import { f1Command } from '../commands/f1.ts';
import { helpCommand } from '../commands/help.ts';
import { leaderboardCommand } from '../commands/leaderboard.ts';
import { petCommand } from '../commands/pet.ts';
import { privacyCommand } from '../commands/privacy.ts';
import { reportCommand } from '../commands/report.ts';
import type { Arcade } from './arcade.ts';
import type { Config } from './config.ts';
import { type Dice, SeededDice } from './dice.ts';
import { type Application, Connection } from './discord/connection.ts';
import { InteractionClient } from './discord/interaction-client.ts';
import { JobLimiter } from './discord/job-limiter.ts';
import { Responder } from './discord/responder.ts';
import { Router } from './discord/router.ts';
import type { HostError } from './errors.ts';
import { LiveRaces } from './games/f1/live/live-races.ts';
import type { Logger } from './logger.ts';
import { Storage } from './storage/storage.ts';
import { apologies } from './views/apologies.ts';

const COMMANDS = [
  petCommand,
  battleCommand,
  reportCommand,
  f1Command,
  leaderboardCommand,
  helpCommand,
  privacyCommand,
];

/** How long a shutdown waits for the races to show that they are paused. */
const LAST_FRAMES_MS = 1500;
const POLL_MS = 25;

export interface BotSettings extends Pick<Config, 'apiUrl' | 'dataDir' | 'guildId' | 'tickMs'> {
  readonly token: string;
}

export interface Bot {
  readonly arcade: Arcade;
  /** Settles once it is logged in and its commands are registered. */
  readonly ready: Promise<Application>;
  /** Resolves if Discord shuts it out for good. */
  readonly failure: Promise<HostError>;
  stop(): Promise<void>;
}

const freshDice = (): Dice => new SeededDice([...randomFillSync(new Int32Array(4))]);

/** The one place where the parts are put together. */
export function startBot(settings: BotSettings, logger: Logger, dice: Dice = freshDice()): Bot {
  const storage = new Storage(settings.dataDir, logger);
  const liveRaces = new LiveRaces(storage, dice, settings.tickMs, logger);
  const arcade: Arcade = { storage, liveRaces, jobs: new JobLimiter(), dice, logger };
  const commands = COMMANDS.map((create) => create(arcade));
  const client = new InteractionClient(settings.apiUrl, logger);
  const router = new Router(commands, new Responder(client), apologies, logger);

  let fail: (error: HostError) => void;
  const failure = new Promise<HostError>((resolve) => {
    fail = resolve;
  });
  const connection = new Connection(settings.token, settings.apiUrl, logger, {
    interaction: (interaction, shard) => router.handle(interaction, shard),
    dropped: (shard) => liveRaces.pause(shard),
    fatal: (error) => fail(error),
  });
  const definitions = commands.map(({ definition }) => definition);

  async function stop(): Promise<void> {
    const closed = connection.close();
    liveRaces.pause();
    liveRaces.saveAll();
    for (let waited = 0; liveRaces.busy && waited < LAST_FRAMES_MS; waited += POLL_MS) await sleep(POLL_MS);
    liveRaces.close();
    storage.close();
    await client.close();
    await Promise.race([closed, sleep(LAST_FRAMES_MS, undefined, { ref: false })]);
  }

  return { arcade, ready: connection.open(definitions, settings.guildId), failure, stop };
}
