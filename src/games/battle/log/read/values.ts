import { HERO_IDS, MONSTER_IDS } from '../../rules/classes.ts';
import { LOG_NAMES } from '../words.ts';
import { fieldReader } from './clean-field.ts';
import { classOf, columnOf, resultOf } from './spelling.ts';

export const MAX_ROUNDS = 9999;
const MAX_NAME = 32;

export const HERO_NAMES: readonly (string | null)[] = HERO_IDS.map((id) => LOG_NAMES[id]);
export const MONSTER_NAMES: readonly (string | null)[] = MONSTER_IDS.map((id) => LOG_NAMES[id]);

export const isKnownClass = (name: string | null): boolean =>
  HERO_NAMES.includes(name) || MONSTER_NAMES.includes(name);

export const shortened = (name: string): string =>
  Array.from(name.normalize('NFC')).slice(0, MAX_NAME).join('').trimEnd();

/** A known class by its name in the log, any other by its own, and null for none. */
export const readName = fieldReader((text) => {
  const id = classOf(text);
  return id ? LOG_NAMES[id] : shortened(text) || null;
});

export const readResult = fieldReader(resultOf);
export const isResult = (field: string): boolean => readResult(field) !== null;

const SCIENTIFIC = /^\d(?:[.,](\d+))?e\+?(\d+)$/i;

function roundsIn(text: string): number | null {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  // "1.2E+01" is 12, but in "1.2E+02" a spreadsheet has rounded the last digit away.
  if (exponent) return decimals.length >= Number(exponent) ? Number(text.replace(',', '.')) : null;
  const [, before = '', number = '', after = ''] = /^(\D*)(\d+(?:[.,]0+)?)(\D*)$/.exec(text) ?? [];
  // "1.000" is one round in some countries and a thousand in others.
  if (/^\d[.,]000$/.test(number) || /[-−.,]$/.test(before)) return null;
  // These letters are what a wrong encoding makes of a no-break space.
  const unit = (before + after).replace(/[ ÂÃ\ufffd]/g, '');
  return unit === '' || columnOf(unit) === 'rounds' ? Number.parseInt(number, 10) : null;
}

export const readRounds = fieldReader((text) => {
  const rounds = roundsIn(text) ?? 0;
  return Number.isInteger(rounds) && rounds >= 1 && rounds <= MAX_ROUNDS ? rounds : null;
});
export const isRounds = (field: string): boolean => readRounds(field) !== null;
