import { resolve } from 'node:path';
import { z } from 'zod';
import type { BotSettings } from '../bot.ts';
import { HostError } from '../errors.ts';
import { PLAYGROUND_FOLDER } from '../storage/data-folder.ts';

export type Environment = Readonly<Partial<Record<string, string>>>;

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Config extends Omit<BotSettings, 'token'> {
  readonly token: string | undefined;
  readonly port: number | undefined;
  readonly healthAddress: Address | undefined;
  readonly logLevel: string;
  readonly production: boolean;
}

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

const port = wholeNumber(1, 65_535);

/** A port alone is on loopback. An IPv6 host is written in brackets. */
function parseAddress(text: string): Address | undefined {
  const [, name, ipv6, digits] = /^(?:(?:([\w.-]+)|\[([\da-f:.]+)\]):)?(\d+)$/i.exec(text) ?? [];
  const { data } = port.safeParse(digits);
  return data === undefined ? undefined : { host: name ?? ipv6 ?? '127.0.0.1', port: data };
}

const settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[!-~]+$/, 'must be the token alone, with no spaces or line breaks')
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/, "must be a server's id: 17 to 20 digits")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .refine((url) => !/\/v\d+\/*$/.test(url), 'must not end with the API version')
    .default('https://discord.com/api'),
  DATA_DIR: z
    .string()
    .refine((path) => !/^[~$%]/.test(path), 'must be spelt out in full: only a shell knows ~, $ and %')
    .regex(/^\P{Control}*$/u, 'must hold no line break or tab: write its path with / in place of \\')
    .default('temp'),
  BACKUPS_KEPT: wholeNumber(0, 1000).default(7),
  PORT: port.optional(),
  F1_TICK_MS: wholeNumber(500, 30_000).default(1000),
  COMMANDS_PER_MINUTE: wholeNumber(0, 100_000).default(30),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  HEALTH_ADDRESS: z
    .string()
    .transform(parseAddress)
    .refine(Boolean, 'must be a port, or a host and a port such as 0.0.0.0:8080')
    .optional(),
  NODE_ENV: z.string().optional(),
});

const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

/** Each value as it was meant: `docker --env-file` keeps the quotes around it. Empty ones are left out. */
export function tidy(environment: Environment): Environment {
  const entries = Object.entries(environment).map(([name, value = '']) => [name, unquote(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export function readConfig(environment: Environment): Config {
  const { data, error } = settings.safeParse(tidy(environment));
  if (error) {
    throw new HostError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  return {
    token: data.DISCORD_TOKEN?.replace(/^Bot /, ''),
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL.replace(/\/+$/, ''),
    dataDir: resolve(data.DATA_DIR),
    backupsKept: data.BACKUPS_KEPT,
    port: data.PORT,
    tickMs: data.F1_TICK_MS,
    commandsPerMinute: data.COMMANDS_PER_MINUTE,
    healthAddress: data.HEALTH_ADDRESS,
    logLevel: data.LOG_LEVEL,
    production: data.NODE_ENV === 'production',
  };
}

/** The playground keeps its own data, so that trying it never touches a real bot's. */
export function playgroundFolder({ dataDir }: Pick<Config, 'dataDir'>): string {
  return resolve(dataDir, PLAYGROUND_FOLDER);
}
