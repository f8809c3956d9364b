import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { HostError, hasCode, messageOf } from '../errors.ts';

export type Environment = Readonly<Partial<Record<string, string>>>;

export interface Config {
  readonly token: string | undefined;
  readonly guildId: string | undefined;
  readonly apiUrl: string;
  readonly dataDir: string;
  readonly port: number | undefined;
  readonly tickMs: number;
  /** How many commands one user may send in a minute. 0 is no limit. */
  readonly commandsPerMinute: number;
  readonly logLevel: string;
  readonly production: boolean;
}

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** Node would quietly use UTC for a misspelt Area/City. The system's other forms, such as UTC+3, are its own affair. */
function isZone(zone: string): boolean {
  try {
    return !/^[A-Z]\w*\//.test(zone) || Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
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
  DATA_DIR: z.string().default('temp'),
  PORT: wholeNumber(1, 65_535).optional(),
  F1_TICK_MS: wholeNumber(500, 30_000).default(1000),
  COMMANDS_PER_MINUTE: wholeNumber(0, 100_000).default(30),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  TZ: z.string().refine(isZone, 'must be a time zone, such as America/Sao_Paulo').optional(),
  NODE_ENV: z.string().optional(),
});

function withoutEmpty(environment: Environment): Environment {
  const entries = Object.entries(environment).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** Adds what `.env` sets and the environment does not. */
export function loadDotenv(): void {
  try {
    Object.assign(process.env, parse(readFileSync('.env')), withoutEmpty(process.env));
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw new HostError(`.env cannot be read: ${messageOf(error)}`);
  }
}

export function readConfig(environment: Environment): Config {
  const { data, error } = settings.safeParse(withoutEmpty(environment));
  if (error) {
    throw new HostError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
  }
  return {
    token: data.DISCORD_TOKEN,
    guildId: data.DISCORD_GUILD_ID,
    apiUrl: data.DISCORD_API_URL.replace(/\/+$/, ''),
    dataDir: resolve(data.DATA_DIR),
    port: data.PORT,
    tickMs: data.F1_TICK_MS,
    commandsPerMinute: data.COMMANDS_PER_MINUTE,
    logLevel: data.LOG_LEVEL,
    production: data.NODE_ENV === 'production',
  };
}

/** The playground keeps its own data, so that trying it never touches a real bot's. */
export function playgroundFolder({ dataDir }: Config): string {
  return resolve(dataDir, 'playground');
}
