import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { parse } from 'dotenv';
import { HostError, hasCode, messageOf } from '../errors.ts';

export type Environment = Readonly<Partial<Record<string, string>>>;

/** Windows PowerShell saves UTF-16, and always with one of these marks. */
const ENCODING_BY_MARK: Environment = { fffe: 'utf-16le', feff: 'utf-16be' };
/** A fixed offset as POSIX writes it, such as BRT3 or UTC+3. */
const FIXED_OFFSET = /^[A-Z]{3,4}[+-]?\d{1,2}$/;

/** A value as it was meant: `docker --env-file` keeps the quotes around it. Empty ones are left out. */
export function tidy(environment: Environment): Environment {
  const unquote = (value = ''): string =>
    value
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2')
      .trim();
  const entries = Object.entries(environment).map(([name, value]) => [name, unquote(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function readDotenv(path: string): Environment {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return {};
    throw new HostError(`.env cannot be read: ${messageOf(error)}`);
  }
  const text = new TextDecoder(ENCODING_BY_MARK[bytes.toString('hex', 0, 2)]).decode(bytes);
  const values = parse(text);
  if (text.includes('\0') || Object.values(values).join().includes('\uFFFD'))
    throw new HostError('.env is partly in UTF-16 or another encoding. Save it again as UTF-8.');
  return values;
}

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

/** Adds what `.env` sets and the environment does not, and puts the time zone into effect. */
export function loadEnvironment(dotenvPath = '.env'): void {
  const given = tidy(process.env);
  const missing = Object.entries(tidy(readDotenv(dotenvPath))).filter(([name]) => !given[name]);
  Object.assign(process.env, Object.fromEntries(missing));
  const zone = tidy(process.env).TZ;
  // To Node, an empty TZ means UTC.
  if (zone === undefined) delete process.env.TZ;
  else process.env.TZ = zone;
  if (zone !== undefined && !takesEffect(zone.replace(/^:/, '')))
    throw new HostError('TZ must be a time zone, with its area and its capitals, such as America/Sao_Paulo.');
}
