import { lightFormat } from 'date-fns/lightFormat';
import { type Bot, startBot } from '../bot.ts';
import { timeZone } from '../calendar.ts';
import type { Application } from '../discord/connection/registration.ts';
import { HostError } from '../errors.ts';
import { createLogger, type Logger } from '../logger.ts';
import { packageVersion } from '../package.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { type Config, playgroundFolder } from './config.ts';
import { howToSetTheToken } from './environment.ts';
import { answerWith, listenForHealthChecks } from './health.ts';
import { favourSpeedUnderACrowd } from './memory.ts';

/** Stray sockets and timers get this long to end by themselves. */
const EXIT_MS = 200;
const PARENT_POLL_MS = 250;
/** Any other script may mean to leave the bot running behind it. */
const START_SCRIPT = 'node bin/fliperama.js';

interface Service extends Pick<Bot, 'failure' | 'stop'> {
  /** What to tell the host, once it is up. */
  readonly greeting: Promise<string[]>;
}

function whatIsRunning(): string {
  const time = lightFormat(Date.now(), 'yyyy-MM-dd HH:mm');
  return `Fliperama ${packageVersion()} on Node ${process.versions.node}. The time zone is ${timeZone()}, where it is ${time}.`;
}

function whereTheDataIs({ path, isNew }: DataFolder): string {
  return `Logs and the database are in ${path}, and the database ${isNew ? 'is new' : 'was there already'}.`;
}

function greet({ name, inviteUrl, userInstallUrl, advice }: Application): string[] {
  return [
    `${name} is online. Invite it to a server: ${inviteUrl}`,
    ...(userInstallUrl ? [`Or add it to your account, to play anywhere: ${userInstallUrl}`] : []),
    ...advice,
  ];
}

async function onDiscord(config: Config, token: string, logger: Logger): Promise<Service> {
  const { healthAddress } = config;
  // The address is taken first, so that a clash costs no login. It keeps no process alive.
  const health = healthAddress && (await listenForHealthChecks(healthAddress));
  const bot = startBot({ ...config, token }, logger);
  favourSpeedUnderACrowd(() => bot.interactions.fresh);
  health?.on('request', answerWith(bot.health));
  console.log(whereTheDataIs(bot.arcade.folder));
  return { ...bot, greeting: bot.ready.then(greet) };
}

async function inPlayground(config: Config, wasAskedFor: boolean, logger: Logger): Promise<Service> {
  const { startPlayground } = await import('../playground/playground.ts');
  const playground = await startPlayground({ ...config, dataDir: playgroundFolder(config) }, logger);
  const greeting = [
    config.token === undefined
      ? `The bot is NOT on Discord, because DISCORD_TOKEN is not set. ${howToSetTheToken()}`
      : 'The bot is not on Discord. To put it there, start it without "playground".',
    `This is only a local stand-in for Discord. ${whereTheDataIs(playground.arcade.folder)}`,
    // A host who meant to start the bot would take an invitation to play for success.
    wasAskedFor
      ? `Play at ${playground.url}`
      : `A browser on this same machine can try it at ${playground.url}`,
  ];
  return { ...playground, greeting: Promise.resolve(greeting) };
}

function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    // These stay on: a second signal may arrive while the races are being saved.
    process.on('SIGINT', resolve).on('SIGTERM', resolve).on('SIGHUP', resolve);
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
      `DISCORD_TOKEN is not set, and under NODE_ENV=production the playground does not stand in. ${howToSetTheToken()}`,
    );
  }
  // A full disk or a closed pipe costs the lines that cannot be written, and does not end the games.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  console.log(whatIsRunning());
  const logger = createLogger(config.logLevel);
  process.on('unhandledRejection', (err) => logger.error({ err }, 'A promise failed unobserved'));
  const signalled = askedToStop();
  const starting =
    playground || token === undefined
      ? inPlayground(config, playground, logger)
      : onDiscord(config, token, logger);
  const service = await Promise.race([starting, signalled]);
  // Nobody has played yet, and a playground that cannot reach its own stand-in would never finish starting.
  if (!service) process.exit();
  const running = service.greeting.then((lines) => {
    console.log(lines.join('\n'));
    return service.failure;
  });
  try {
    const end = await Promise.race([signalled, running, service.failure]);
    if (end instanceof HostError) throw end;
  } finally {
    await service.stop();
    setTimeout(() => process.exit(), EXIT_MS).unref();
  }
}
