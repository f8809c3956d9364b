// Gathers the settings from the environment and `.env`, and puts the time zone into effect.
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { parse } from 'dotenv';
import { HostError, hasCode, messageOf } from '../errors.ts';
import { decode } from '../text/decode.ts';
import { type Environment, tidy } from './config.ts';

/** The example's empty lines would otherwise undo a setting that was typed above them. */
const EMPTY_SETTING = /^\w+=\s*$/gm;
/** Notepad adds .txt without showing it, and some file managers refuse a name that begins with a dot. */
const MISNAMED_DOTENVS = ['.env.txt', 'env.txt', 'env', '.env.example'];
/** POSIX counts hours west of Greenwich, so UTC-3 means the opposite of what people write it for. */
const SIGNED_OFFSET = /[+-]\d/;
/** Some systems set a zone such as UTC0. */
const UNSIGNED_OFFSET = /^[A-Z]{3,4}\d{1,2}$/;

function readDotenv(path: string): Environment {
  try {
    const text = decode(readFileSync(path));
    if (text.includes('\0')) throw new Error('it is partly in UTF-16. Save it again as UTF-8.');
    return tidy(parse(text.replace(EMPTY_SETTING, '')));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return {};
    throw new HostError(`.env cannot be read: ${messageOf(error)}`);
  }
}

/** Node keeps to UTC, without a word, under a zone that it does not know or that is spelt in another case. */
function isZoneName(zone: string): boolean {
  if (SIGNED_OFFSET.test(zone)) return false;
  if (UNSIGNED_OFFSET.test(zone)) return true;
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

function setTimeZone(zone: string | undefined): void {
  // To Node, an empty TZ means UTC.
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  if (zone !== undefined && !isZoneName(zone))
    throw new HostError(
      'TZ must be the name of a time zone, with its area and its capitals, and not an offset. Set it in .env, as in TZ=America/Sao_Paulo.',
    );
}

/** The environment wins over the file, but for `TZ`, which panels set without being asked. */
export function loadEnvironment(dotenvPath = '.env'): void {
  const [fromFile, given] = [readDotenv(dotenvPath), tidy(process.env)];
  for (const [name, value] of Object.entries(fromFile)) if (!given[name]) process.env[name] = value;
  // POSIX allows a colon before the zone, which Windows would not understand.
  setTimeZone((fromFile.TZ ?? given.TZ)?.replace(/^:/, ''));
}

function holdsAToken(path: string): boolean {
  try {
    return readDotenv(path).DISCORD_TOKEN !== undefined;
  } catch {
    return false;
  }
}

/** What a host with no token must do. It names a file that holds one under the wrong name. */
export function howToSetTheToken(folder = '.'): string {
  const dotenv = resolve(folder, '.env');
  const misnamed = MISNAMED_DOTENVS.find((name) => holdsAToken(resolve(folder, name)));
  return misnamed
    ? `The token is in ${misnamed}, which the bot does not read. Rename that file to ${dotenv}`
    : `Set it in the environment or in ${dotenv}`;
}
