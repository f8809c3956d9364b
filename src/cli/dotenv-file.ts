import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'dotenv';
import iconv from 'iconv-lite';
import { HostError, hasCode, messageOf } from '../errors.ts';

export interface DotenvLine {
  readonly number: number;
  /** A line that is not NAME=value has no name. */
  readonly name: string | undefined;
  readonly value: string;
  /** A # in the middle of the value was taken for the start of a comment. */
  readonly isCutShort: boolean;
}

export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();

function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    // Windows PowerShell saves UTF-16, whose first letter already holds a zero byte.
    return iconv.decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf-16' : 'utf-8');
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return '';
    throw new HostError(`${basename(path)} cannot be read: ${messageOf(error)}`);
  }
}

function readLine(line: string, number: number): DotenvLine {
  // On Windows, `echo "NAME=value"` writes the quotes too.
  const [name, parsed = ''] = Object.entries(parse(unquote(line)))[0] ?? [];
  // No setting holds a line break, so the \n of "bots\new" is part of a Windows path.
  const value = unquote(parsed.replaceAll('\n', '\\n').replaceAll('\r', '\\r'));
  return { number, name, value, isCutShort: line.includes(`=${value}#`) };
}

/** The lines that are not blank, comments or empty settings. They are parsed one by one, so that none is lost. */
export function readDotenv(path: string): DotenvLine[] {
  const text = readText(path);
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (/^\s*(#|$)/.test(line) ? [] : readLine(line, index + 1)));
  if (text.includes('\0') || lines.some(({ value }) => value.includes('\uFFFD')))
    throw new HostError(`${basename(path)} is partly in UTF-16 or another encoding. Save it again as UTF-8.`);
  return lines.filter(({ name, value }) => name === undefined || value !== '');
}
