import { type Bot, startBot } from '../bot.ts';
import { HostError } from '../errors.ts';
import { createLogger, type Logger } from '../logger.ts';
import { type Config, playgroundFolder } from './config.ts';

/** Stray sockets and timers get this long to end by themselves. */
const EXIT_MS = 200;
const PARENT_POLL_MS = 250;
/** Any other script may mean to leave the bot running behind it. */
const START_SCRIPT = 'node bin/fliperama.js';

interface Service extends Pick<Bot, 'failure' | 'stop'> {
  /** What to tell the host, once it is up. */
  readonly greeting: Promise<string[]>;
}

function onDiscord(config: Config, token: string, logger: Logger): Service {
  const bot = startBot({ ...config, token }, logger);
  console.log(`Logs and the database are in ${config.dataDir}`);
  const greeting = bot.ready.then(({ name, inviteUrl, userInstalls }) => [
    `${name} is online. Invite it to a server: ${inviteUrl}`,
    ...(userInstalls
      ? []
      : [
          'To let people take it anywhere, tick Installation > User Install in the Developer Portal, and restart.',
        ]),
  ]);
  return { ...bot, greeting };
}

async function inPlayground(config: Config, logger: Logger): Promise<Service> {
  const { startPlayground } = await import('../playground/playground.ts');
  const dataDir = playgroundFolder(config);
  const playground = await startPlayground({ ...config, dataDir }, logger);
  const greeting = Promise.resolve([
    `Play at ${playground.url}`,
    `This is a local stand-in for Discord. Its logs and database are in ${dataDir}`,
    'To go on Discord itself, set DISCORD_TOKEN.',
  ]);
  return { ...playground, greeting };
}

function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    // These stay on: a second signal may arrive while the races are being saved.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    if (process.env.npm_lifecycle_script !== START_SCRIPT) return;
    // npm passes a signal to the shell between us, and some shells die of it without passing it on.
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(), PARENT_POLL_MS).unref();
  });
}

/** Runs until a signal or a fatal error, and then saves and leaves. */
export async function serve(config: Config, playground: boolean): Promise<void> {
  const { token, production } = config;
  if (!playground && token === undefined && production) {
    throw new HostError(
      'DISCORD_TOKEN is not set, and under NODE_ENV=production the playground does not stand in.',
    );
  }
  const logger = createLogger(config.logLevel);
  process.on('unhandledRejection', (err) => logger.error({ err }, 'A promise failed unobserved'));
  const signalled = askedToStop();
  const service =
    playground || token === undefined ? await inPlayground(config, logger) : onDiscord(config, token, logger);
  const running = service.greeting.then((lines) => {
    console.log(lines.join('\n'));
    return service.failure;
  });
  try {
    const end = await Promise.race([signalled, running]);
    if (end instanceof HostError) throw end;
  } finally {
    await service.stop();
    setTimeout(() => process.exit(), EXIT_MS).unref();
  }
}
