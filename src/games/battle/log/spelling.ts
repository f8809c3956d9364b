import { stripVTControlCharacters } from 'node:util';
import type { ClassId } from '../rules/classes.ts';

/** The log is in Portuguese, whatever the player's language. */
export const LOG_NAMES: Record<ClassId, string> = {
  warrior: 'Guerreiro',
  barbarian: 'Bárbaro',
  paladin: 'Paladino',
  undead: 'Morto Vivo',
  orc: 'Orc',
  kobold: 'Kobold',
};

export const MAX_ROUNDS = 9999;
const MAX_NAME = 32;
const REMEMBERED_SPELLINGS = 32_768;
const LONGEST_REMEMBERED = 64;

/** Drops case, accents, spaces and punctuation. A name that has nothing else is kept. */
export function foldWord(word: string): string {
  const letters = word.normalize('NFKD').replace(/[^\p{Letter}\p{Number}\p{Mark}]|[\u0300-\u036f]/gu, '');
  return letters.toLowerCase() || word;
}

const CLASSES = new Map<string, ClassId>([
  ...(Object.keys(LOG_NAMES) as ClassId[]).flatMap((id): [string, ClassId][] => [
    [id, id],
    [foldWord(LOG_NAMES[id]), id],
  ]),
  // What is left of "Bárbaro" once a program has replaced its accent with "?".
  ['brbaro', 'barbarian'],
]);

const RESULTS = new Map<string, boolean>([
  ...['ganhou', 'venceu', 'vitoria', 'won', 'win', 'victory'].map((word) => [word, true] as const),
  ...['perdeu', 'derrota', 'lost', 'loss', 'lose', 'defeat'].map((word) => [word, false] as const),
]);

/** A log repeats a few spellings a great many times, so each is worked out once. */
function memoize<Value>(read: (field: string) => Value | null): (field: string) => Value | null {
  const known = new Map<string, Value | null>();
  return (field) => {
    let value = known.get(field);
    if (value === undefined) {
      if (known.size >= REMEMBERED_SPELLINGS) known.clear();
      value = read(bare(field));
      // A field may be a slice of a whole chunk of the file, which only a copy lets go of.
      if (field.length <= LONGEST_REMEMBERED) known.set(structuredClone(field), value);
    }
    return value;
  };
}

/** Without padding, stray quotes, colour codes, or characters that could steer a terminal or reorder a line. */
function bare(field: string): string {
  const visible = stripVTControlCharacters(field).replace(/[\p{Control}\p{Bidi_Control}\s]+/gu, ' ');
  return /[^ "'].*[^ "']|[^ "']/u.exec(visible)?.[0] ?? '';
}

export function classOf(name: string): ClassId | undefined {
  return CLASSES.get(foldWord(name));
}

/** A known class by its name in the log, any other by its own, and null for none. */
export const readName = memoize((field) => {
  const id = classOf(field);
  if (id) return LOG_NAMES[id];
  return Array.from(field.normalize('NFC')).slice(0, MAX_NAME).join('').trimEnd() || null;
});

export const readResult = memoize((field) => RESULTS.get(foldWord(field)) ?? null);

export const readRounds = memoize((field) => {
  // "1.000" is one round in some countries and a thousand in others.
  if (!/^\d+([.,]0+)?$/.test(field) || /^\d[.,]000$/.test(field)) return null;
  const rounds = Number.parseInt(field, 10);
  return rounds >= 1 && rounds <= MAX_ROUNDS ? rounds : null;
});

const DAY_FIRST = /^(?<day>\d\d?)[/.-](?<month>\d\d?)[/.-](?<year>\d{4}|\d\d)(?!\d)/;
const YEAR_FIRST = /^(?<year>\d{4})[/.-](?<month>\d\d?)[/.-](?<day>\d\d?)(?!\d)/;

const DATE_LENGTH = 'YYYY-MM-DD'.length;
const UP_TO_TIME = /^\D*[\d/.-]{6,}/;

const readDay = memoize((field) => {
  const { year = '', month = '', day = '' } = (DAY_FIRST.exec(field) ?? YEAR_FIRST.exec(field))?.groups ?? {};
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).getUTCDate() === Number(day) ? date : null;
});

/** As YYYY-MM-DD. A time is cut off first, or no two dates would be spelt alike. */
export const readDate = (field: string): string | null =>
  readDay(field.length > DATE_LENGTH ? (UP_TO_TIME.exec(field)?.[0] ?? field) : field);
