import { inspect, parseArgs } from 'node:util';
import { readConfig } from './cli/config.ts';
import { loadEnvironment } from './cli/environment.ts';
import { favourMemory } from './cli/memory.ts';
import { hideSqliteWarning } from './cli/warnings.ts';
import { HostError, messageOf } from './errors.ts';
import { packageVersion } from './package.ts';
import { withSourceLines } from './source-lines.ts';

const USAGE = `Fliperama, an arcade for Discord.

Usage:
  fliperama                                     Run the bot, or the playground if there is no DISCORD_TOKEN
  fliperama playground                          Play in a browser, with no Discord
  fliperama report [nickname or path] [--json]  Sum up a battle log
  fliperama report <paths...> [--json | --csv]  A row for each log in these files and folders, at any depth
  fliperama backup <folder>                     Copy the data into a new folder, even while the bot runs
  fliperama nickname <nickname> <user id>       Give a nickname and its log to another account
  fliperama erase <user id>                     Erase all that is stored about a user
  fliperama --help | --version

Settings, from the environment or .env:
  DISCORD_TOKEN        The bot's token, and the only one needed
  DATA_DIR             Where the logs and the database are kept (./temp)
  BACKUPS_KEPT         How many daily backups the bot keeps (7; 0 makes none)
  DISCORD_GUILD_ID     Register the commands in this server only
  DISCORD_API_URL      A proxy or a stand-in for Discord's REST API
  PORT                 The playground's port (3000, or the next free one)
  F1_TICK_MS           Milliseconds between a classic race's ticks (1000; from 500 to 30000)
  COMMANDS_PER_MINUTE  How many commands one user may send in a minute (30; 0 is no limit)
  HEALTH_ADDRESS       A port, or host:port, on which to answer GET /healthz
  LOG_LEVEL            How much to log (info)
  TZ                   The time zone of the logs' dates, and of days and months (this machine's)`;

const MOST_ARGUMENTS = new Map([
  ['playground', 0],
  ['backup', 1],
  ['nickname', 2],
  ['erase', 1],
]);

const misuse = (problem: string): HostError => new HostError(`${problem} See fliperama --help.`);

function readArguments(): {
  values: Partial<Record<'help' | 'version' | 'json' | 'csv', boolean>>;
  positionals: string[];
} {
  const flag = { type: 'boolean' } as const;
  const options = { help: { ...flag, short: 'h' }, version: { ...flag, short: 'v' }, json: flag, csv: flag };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw misuse(`${messageOf(error).split('. ')[0]}.`);
  }
}

/** Each command is loaded only when it runs, so a report never waits for discord.js. */
async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(packageVersion());
  const [command, ...given] = positionals;
  const surplus = given[MOST_ARGUMENTS.get(command ?? '') ?? given.length];
  if (surplus !== undefined)
    throw misuse(`"${surplus}" is one argument too many. Quote a name that has spaces.`);
  if (values.json && command !== 'report') throw misuse('--json goes with report.');
  if (values.csv && (command !== 'report' || values.json))
    throw misuse('--csv goes with report, in place of --json.');
  loadEnvironment();
  const config = readConfig(process.env);
  switch (command) {
    case undefined:
    case 'playground':
      // This comes before discord.js is loaded, which would be enough to make V8 spread out.
      favourMemory();
      return (await import('./cli/serve.ts')).serve(config, command === 'playground');
    case 'report':
      return (await import('./cli/report.ts')).report(config, given, values);
    case 'backup':
      return (await import('./cli/backup.ts')).backup(config, given[0]);
    case 'nickname':
      return (await import('./cli/nickname.ts')).giveNickname(config, given[0], given[1]);
    case 'erase':
      return (await import('./cli/erase.ts')).erase(config, given[0]);
    default:
      throw misuse(`"${command}" is not a command.`);
  }
}

function fail(error: unknown): void {
  console.error(error instanceof HostError ? error.message : withSourceLines(inspect(error)));
  process.exitCode = 1;
}

hideSqliteWarning();
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
main().catch(fail);
