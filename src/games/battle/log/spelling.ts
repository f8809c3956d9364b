// The log's vocabulary. Its words are matched with their non-ASCII letters ignored, so that no total depends on a
// guessed encoding: "Bárbaro", "B?rbaro" and "BÃ¡rbaro" are one word.

import type { ClassId } from '../rules/classes.ts';

/** In the assignment's order. */
export const COLUMNS = ['date', 'hero', 'result', 'monster', 'rounds'] as const;
export type Column = (typeof COLUMNS)[number];

/** The log is in Portuguese, whatever the player's language. */
export const LOG_NAMES: Record<ClassId, string> = {
  warrior: 'Guerreiro',
  barbarian: 'Bárbaro',
  paladin: 'Paladino',
  undead: 'Morto Vivo',
  orc: 'Orc',
  kobold: 'Kobold',
};
export const [WON, LOST] = ['GANHOU', 'PERDEU'];

export const MAX_ROUNDS = 9999;
const MAX_NAME = 32;
/** No more of a field is read, since normalising takes time in the square of a run of accents. */
const MAX_FIELD = 128;
const REMEMBERED_FIELDS = 4096;

/** A word with no case, spaces or punctuation, twice: with its accents dropped, and with its accented letters dropped. */
export function keysOf(word: string): [unaccented: string, ascii: string] {
  const key = (text: string): string =>
    text.replace(/[^\p{Letter}\p{Number}\p{Mark}]|[\u0080-\u036f]/gu, '').toLowerCase() || word;
  return [key(word.normalize('NFKD')), key(word)];
}

/** Gives the meaning of any spelling of these words. */
function dictionary<Meaning>(entries: [Meaning, string[]][]): (word: string) => Meaning | null {
  const meanings = new Map(
    entries.flatMap(([meaning, words]) => words.flatMap(keysOf).map((key) => [key, meaning] as const)),
  );
  return (word) => {
    const [unaccented, ascii] = keysOf(word);
    return meanings.get(unaccented) ?? meanings.get(ascii) ?? null;
  };
}

/** What headers call each column. A loose word often means something else, so it counts only if no name has a sure one. */
export const COLUMN_WORDS: Record<Column, { sure: string[]; loose: string[] }> = {
  date: { sure: ['data', 'date', 'timestamp'], loose: ['dia', 'day'] },
  hero: {
    sure: ['herói', 'hero', 'classe', 'class', 'personagem', 'character'],
    loose: ['jogador', 'player'],
  },
  result: { sure: ['resultado', 'result', 'outcome'], loose: ['ganhou', 'status'] },
  monster: {
    sure: ['monstro', 'monster', 'inimigo', 'enemy', 'oponente', 'opponent', 'adversário'],
    loose: [],
  },
  rounds: { sure: ['rodadas', 'rounds', 'turnos', 'turns'], loose: ['rodada', 'round', 'turno', 'turn'] },
};

const columnOf = dictionary(COLUMNS.map((column) => [column, Object.values(COLUMN_WORDS[column]).flat()]));

export const classOf = dictionary<ClassId>([
  ...(Object.keys(LOG_NAMES) as ClassId[]).map((id): [ClassId, string[]] => [id, [id, LOG_NAMES[id]]]),
  ['warrior', ['fighter']],
]);

const resultOf = dictionary([
  [true, [WON, 'venceu', 'vitória', 'won', 'win', 'victory']],
  [false, [LOST, 'derrota', 'lost', 'loss', 'lose', 'defeat']],
]);

/** Without padding, stray quotes, a label such as "Rodadas:", or anything that could steer a terminal or reorder a line. */
export function bare(field: string): string {
  const visible = field
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/\p{Control}\[[\d;]*[a-z]/giu, '')
    .replace(/[\p{Control}\p{Bidi_Control}\s]+/gu, ' ');
  const text = /[^ "'].*[^ "']|[^ "']/u.exec(visible)?.[0].slice(0, MAX_FIELD) ?? '';
  const [, label = '', value = ''] = /^([^:=]+)[:=] ?(.+)/.exec(text) ?? [];
  return label && columnOf(label) ? value : text;
}

/** Makes a reader of bare fields. A log repeats a few spellings a great many times, so each is worked out once. */
export function fieldReader<Value>(read: (text: string) => Value): (field: string) => Value {
  const known = new Map<string, Value>();
  return (field) => {
    const remembered = known.get(field);
    if (remembered !== undefined) return remembered;
    if (known.size === REMEMBERED_FIELDS) known.clear();
    // A field may be a slice that keeps a whole block of the file in memory. A copy of it does not.
    const copy = Buffer.from(field).toString();
    const value = read(bare(copy));
    if (field.length <= MAX_FIELD) known.set(copy, value);
    return value;
  };
}

export const shortened = (name: string): string =>
  Array.from(name.normalize('NFC')).slice(0, MAX_NAME).join('').trimEnd();

/** A known class by its name in the log, any other by its own, and null for none. */
export const readName = fieldReader((text) => {
  const id = classOf(text);
  if (id) return LOG_NAMES[id];
  return shortened(text) || null;
});

export const readResult = fieldReader(resultOf);

const SCIENTIFIC = /^\d(?:[.,](\d+))?e\+?(\d+)$/i;

function roundsIn(text: string): number | null {
  const [, decimals = '', exponent] = SCIENTIFIC.exec(text) ?? [];
  // With fewer decimals than that, a spreadsheet has rounded some digits away.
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
