// What the words of other programs' logs mean. They are matched with their non-ASCII letters ignored, so that no total
// depends on a guessed encoding: "Bárbaro", "B?rbaro" and "BÃ¡rbaro" are one word.

import type { ClassId } from '../../rules/classes.ts';
import { COLUMNS, type Column, LOG_NAMES, LOST, WON } from '../words.ts';

/** The two forms in which a word is looked up. For "Bárbaro" they are "barbaro" and "brbaro". */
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

export const columnOf = dictionary(
  COLUMNS.map((column) => [column, Object.values(COLUMN_WORDS[column]).flat()]),
);

/** The whole names that a column of rounds may have, as `keysOf` spells them. */
export const ROUNDS_NAMES = {
  firstChoice:
    /^(?:(?:no?|num|nu?mero|qtde?|quantidade)(?:de)?|numberof)?(?:rodadas|rounds|turnos|turns)(?:jogad[ao]s|played)?$/,
  secondChoice: /^(?:totalderodadas|totalrounds|dura(?:ca)?o|duration|rodada|round|turno|turn)$/,
};

/** "Pontos (100 - rodadas)" and "Hero HP" mention a column, but are not that column. */
export const POINTS_OR_HP = /pont[ou]|point|score|placar|health|hp(?![a-z])|(?<![a-z])(?:hp|pv|pts|vida)/i;

/** What a spreadsheet's sums are labelled with. A wrong encoding makes two letters of the accent in "média". */
export const TOTAL_WORD = /(?:sub)?tota(?:ls?|is)|somas?|sums?|m\S{1,2}dias?|averages?|resumo|summary|overall/
  .source;

export const classOf = dictionary<ClassId>([
  ...(Object.keys(LOG_NAMES) as ClassId[]).map((id): [ClassId, string[]] => [id, [id, LOG_NAMES[id]]]),
  ['warrior', ['fighter']],
]);

export const resultOf = dictionary([
  [true, [WON, 'venceu', 'vitória', 'won', 'win', 'victory']],
  [false, [LOST, 'derrota', 'lost', 'loss', 'lose', 'defeat']],
]);
