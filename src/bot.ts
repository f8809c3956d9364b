import { setTimeout as sleep } from 'node:timers/promises';
import { COMMANDS } from '../commands/index.ts';
import { type OpenArcade, openArcade } from './arcade.ts';
import { runAtOnce } from './backups/copy.ts';
import { Timetable } from './community/home/timetable.ts';
import type { Dice } from './dice.ts';
import { ChannelClient } from './discord/channel-client.ts';
import { Connection } from './discord/connection/connection.ts';
import type { Application } from './discord/connection/registration.ts';
import { InteractionClient } from './discord/interaction-client.ts';
import { Responder } from './discord/responder.ts';
import { Router } from './discord/router.ts';
import type { HostError } from './errors.ts';
import { listOf } from './games/index.ts';
import type { Logger } from './logger.ts';
import { FolderWatch } from './storage/folder-watch.ts';

/** How long a shutdown waits for its last answers, and then for the gateway to close. */
const SHUTDOWN_WAIT_MS = 1500;

export interface BotSettings {
  readonly token: string;
  readonly guildId: string | undefined;
  readonly apiUrl: string;
  readonly dataDir: string;
  readonly tickMs: number;
  /** How many daily backups are kept. None is made without it. */
  readonly backupsKept?: number;
  /** How many commands one user may send in a minute. 0 is no limit. */
  readonly commandsPerMinute: number;
}

export interface Health {
  readonly gatewayUp: boolean;
  readonly databaseWritable: boolean;
  readonly interactions: Router['counters'];
}

export interface Bot {
  readonly arcade: OpenArcade;
  /** Resolves at its first login, however long that takes. It rejects at a refusal for good, or a stop. */
  readonly ready: Promise<Application>;
  /** Resolves if Discord shuts it out for good, or its data folder is taken away. */
  readonly failure: Promise<HostError>;
  readonly interactions: Router['counters'];
  /** It tries a write to the database, so it is not for a timer to call. */
  readonly health: () => Health;
  stop(): Promise<void>;
}

/** The one place where the parts are put together. */
export function startBot(settings: BotSettings, logger: Logger, dice?: Dice): Bot {
  const arcade = openArcade(settings, logger, dice);
  if (!arcade.folder.isNew) runAtOnce(arcade.backups.makeDaily(arcade.database));
  const games = listOf(arcade.games);
  const commands = COMMANDS.map((create) => create(arcade));
  const client = new InteractionClient(settings.apiUrl, arcade.writeStats);
  const router = new Router({
    ...arcade,
    commands,
    responder: new Responder(client, logger),
    commandsPerMinute: settings.commandsPerMinute,
  });

  let fail: (error: HostError) => void;
  const failure = new Promise<HostError>((resolve) => {
    fail = resolve;
  });
  const answersUnderWay = new Set<Promise<void>>();
  const connection = new Connection(settings.apiUrl, arcade.discordClock, logger, {
    interaction(...arrival) {
      const answered = router.handle(...arrival);
      answersUnderWay.add(answered);
      return answered.finally(() => answersUnderWay.delete(answered));
    },
    dropped(shard) {
      arcade.downtime.dropped(shard);
      for (const game of games) game.gatewayDropped?.(shard);
    },
    connected: (shard) => arcade.downtime.connected(shard),
    fatal: (error) => fail(error),
  });
  arcade.posts.connect(new ChannelClient(connection.rest, settings.token, arcade.writeStats, logger));
  const timetable = new Timetable(arcade, () => connection.up);
  const watch = new FolderWatch(arcade.folder, (error) => fail(error));
  const definitions = commands.map(({ definition }) => definition);
  let stopped: Promise<void> | undefined;

  async function stop(): Promise<void> {
    watch.stop();
    timetable.stop();
    arcade.posts.disconnect();
    const closed = connection.close();
    const told = Promise.allSettled([router.stop(), ...answersUnderWay]);
    await arcade.close();
    await Promise.race([told, sleep(SHUTDOWN_WAIT_MS)]);
    await client.close();
    arcade.writeStats.stop();
    await Promise.race([closed, sleep(SHUTDOWN_WAIT_MS)]);
  }

  async function logIn(): Promise<Application> {
    const application = await connection.open(settings.token, {
      definitions,
      guildId: settings.guildId,
      settings: arcade.settings,
    });
    timetable.start();
    return application;
  }

  return {
    arcade,
    ready: logIn(),
    failure,
    interactions: router.counters,
    health: () => ({
      gatewayUp: connection.up,
      databaseWritable: watch.writable,
      interactions: router.counters,
    }),
    stop: () => (stopped ??= stop()),
  };
}
