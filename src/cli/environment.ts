// Gathers the settings from the environment and `.env`, and says whatever seems to be meant as one and has no effect.
// No warning quotes a value, because it may be the token.
import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { HostError } from '../errors.ts';
import { type Environment, SETTING_NAMES, tidy } from './config.ts';
import { type DotenvLine, readDotenv } from './dotenv-file.ts';
import { isNearMiss } from './near-miss.ts';

/** A fixed offset as POSIX writes it, such as BRT3 or UTC+3. */
const FIXED_OFFSET = /^[A-Z]{3,4}[+-]?\d{1,2}$/;
/** POSIX counts hours west of Greenwich, so these mean the opposite of what most people write them for. */
const REVERSED_SIGN = /(UTC|GMT)[+-]0?[1-9]/;
/** Notepad adds the first to a file's name, and people fill in the second without copying it. */
const MISTAKEN_ENDINGS = ['.txt', '.example'];

const settingMeantBy = (name: string): string | undefined =>
  SETTING_NAMES.find((setting) => isNearMiss(name, setting));

/** Node keeps to UTC, without a word, under a zone that it does not know or that is spelt in another case. */
function takesEffect(zone: string): boolean {
  if (FIXED_OFFSET.test(zone)) return true;
  if (isAbsolute(zone)) return existsSync(zone);
  try {
    const hours = new Intl.DateTimeFormat('en', { timeZone: zone, hour: 'numeric', hourCycle: 'h23' });
    const year = new Date().getFullYear();
    const [january, july] = [new Date(year, 0, 1, 12), new Date(year, 6, 1, 12)];
    return hours.format(january) === '12' && hours.format(july) === '12';
  } catch {
    return false;
  }
}

function problemWith(
  { name, value, isCutShort }: DotenvLine,
  given: Environment,
  inEffect: Environment,
): string | undefined {
  if (name === undefined) return 'is ignored, because it is not written as NAME=value.';
  if (!SETTING_NAMES.includes(name)) {
    const meant = settingMeantBy(name);
    return `sets ${name}, which is not a setting. ${meant ? `Did you mean ${meant}?` : 'See fliperama --help.'}`;
  }
  if (inEffect[name] !== value)
    return `is ignored, because ${given[name] ? 'the environment' : 'a later line'} sets ${name} too.`;
  return isCutShort
    ? `ends ${name} at its #. If the rest is part of it, put the value in quotes.`
    : undefined;
}

function misnamedVariables(given: Environment, inEffect: Environment): string[] {
  return Object.keys(given).flatMap((name) => {
    const meant = settingMeantBy(name);
    return meant && !inEffect[meant] ? `${name} is not a setting. Did you mean ${meant}?` : [];
  });
}

function misnamedFiles(dotenvPath: string, inEffect: Environment): string[] {
  if (inEffect.DISCORD_TOKEN) return [];
  return MISTAKEN_ENDINGS.flatMap((ending) => {
    const unused = readDotenv(dotenvPath + ending).find(({ name }) => name && !inEffect[name]);
    const file = basename(dotenvPath + ending);
    return unused ? `${unused.name} is set in ${file}, but only a file named .env is read.` : [];
  });
}

function setTimeZone(zone: string | undefined): void {
  // To Node, an empty TZ means UTC.
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  if (zone !== undefined && !takesEffect(zone.replace(/^:/, '')))
    throw new HostError('TZ must be a time zone, with its area and its capitals, such as America/Sao_Paulo.');
}

/** Adds what `.env` sets and the environment does not, and puts the time zone into effect. Returns the warnings. */
export function loadEnvironment(dotenvPath = '.env'): string[] {
  const given = tidy(process.env);
  const lines = readDotenv(dotenvPath);
  for (const { name, value } of lines) if (name && !given[name]) process.env[name] = value;
  const inEffect = tidy(process.env);
  setTimeZone(inEffect.TZ);
  const ofLines = lines.flatMap((line) => {
    const problem = problemWith(line, given, inEffect);
    return problem ? `Line ${line.number} of .env ${problem}` : [];
  });
  const ofZone = REVERSED_SIGN.test(inEffect.TZ ?? '')
    ? [
        'In TZ, a minus means ahead of UTC and a plus means behind it. To be sure, name a zone such as America/Sao_Paulo.',
      ]
    : [];
  return [
    ...ofLines,
    ...ofZone,
    ...misnamedVariables(given, inEffect),
    ...misnamedFiles(dotenvPath, inEffect),
  ];
}
