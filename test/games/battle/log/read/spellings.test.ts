import { describe, expect, test } from 'vitest';
import { ENCODINGS, LOSS, reportOf, totalsOf, WIN } from '../logs.ts';

const CLEAN = WIN + LOSS + WIN;
const HEADER = 'Data;Herói;Resultado;Monstro;Rodadas\n';
const eachField = (change) => CLEAN.replace(/[^;\n]+/g, change);
const swap = (from, to) => CLEAN.replaceAll(from, to);

describe('a log reads the same as a clean one', () => {
  test.each(
    Object.entries({
      commas: swap(';', ','),
      tabs: swap(';', '\t'),
      'a code fence around it': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
      'vertical bars': swap(';', '|'),
      'double vertical bars': swap(';', ' || '),
      'a Markdown table': `${HEADER}---;:--;---;---;--:\n${CLEAN}`
        .replaceAll(';', ' | ')
        .replace(/.+/g, '| $& |'),
      'empty columns on the left': (HEADER + CLEAN).replace(/.+/g, ';;$&'),
      'empty columns on the left and no header': CLEAN.replace(/.+/g, ';;$&'),
      'a label before each value': CLEAN.replace(
        /(.+);(.+);(.+);(.+);(.+)/g,
        'Data: $1, Herói: $2, Resultado: $3, Monstro: $4, Rodadas: $5',
      ),
      'a result that was encoded twice': swap('GANHOU', 'VitÃ³ria'),
      'capitals that were encoded twice': swap('Bárbaro', 'BÃ\x81RBARO'),
      'a different separator on each line': WIN + LOSS.replaceAll(';', ',') + WIN.replaceAll(';', '\t'),
      'trailing separators': swap('\n', ';;\n'),
      'a trailing separator on one line only': WIN + LOSS.replace('\n', ';\n') + WIN,
      quotes: eachField('"$&"'),
      'single quotes': eachField("'$&'"),
      'padded quotes': eachField(' "$&" '),
      'quotes around each whole line': CLEAN.replace(/.+/g, '"$&"'),
      'a separator inside quotes': swap('Morto Vivo', '"Morto;Vivo"'),
      'a separator inside a quoted date': swap(';', ',').replaceAll('05/01/2024', '"05/01/2024, 18:30"'),
      padding: eachField('  $&\u00a0'),
      'colour codes': eachField('\x1b[31m$&\x1b[0m'),
      'a header': HEADER + CLEAN,
      'a header in English': `date,hero,result,monster,rounds\n${CLEAN}`,
      'a header that counts turns, between rows': `${WIN}Date,Hero,Result,Monster,Turns\n${LOSS}${WIN}`,
      'a title and a header': `Batalhas de 2024;;;;\n\n${HEADER}${CLEAN}`,
      "a spreadsheet's separator hint": `sep=;\n${CLEAN}`,
      'a header and a mark where two logs were joined': `${WIN}\ufeff${HEADER}${LOSS}\ufeff${WIN}`,
      'blank lines and empty rows': `\n${WIN} \n;;;;\n${LOSS}"","",""\n${WIN}\n\x1a`,
      CRLF: swap('\n', '\r\n'),
      CR: swap('\n', '\r'),
      'no final newline': CLEAN.trimEnd(),
      'Windows-1252 rows among UTF-8 ones': Buffer.concat([
        Buffer.from(WIN, 'latin1'),
        Buffer.from(LOSS + WIN),
      ]),
      'rows that PowerShell appended': Buffer.concat([Buffer.from(WIN), Buffer.from(LOSS + WIN, 'utf16le')]),
      'decomposed accents': CLEAN.normalize('NFD'),
      'accents that were lost': swap('á', '?'),
      'accents that were encoded twice': swap('á', 'Ã¡'),
      capitals: CLEAN.toUpperCase(),
      'small letters': CLEAN.toLowerCase(),
      'English class names': swap('Bárbaro', 'Barbarian')
        .replaceAll('Morto Vivo', 'Undead')
        .replace('Guerreiro', 'Warrior'),
      'the monster before the hero': CLEAN.replace(/;(.+);(GANHOU|PERDEU);(.+);/g, ';$3;$2;$1;'),
      'a decimal comma between commas': swap(';', ',').replaceAll(',12', ',12,0'),
      'a quoted decimal comma between commas': swap(';', ',').replaceAll(',12', ',"12,0"'),
    }),
  )('with %s', async (_, log) => {
    expect(await totalsOf(log)).toEqual(await totalsOf(CLEAN));
  });

  test.each(Object.entries(ENCODINGS))('in %s', async (_, encode) => {
    expect(await reportOf(encode(CLEAN))).toEqual(await reportOf(CLEAN));
  });

  const named = ['5-Jan-24', '05/jan/2024', 'January 5, 2024', 'sexta-feira, 5 de janeiro de 2024 18:30'];
  const times = ['05/01/2024 18:30', '05/01/2024_18:30:59', '5/1/24 6:30 PM', '2024-01-05T18:30:59Z'];
  test.each(
    Object.entries({
      Bárbaro: ['Barbaro'],
      Guerreiro: ['Fighter'],
      'Morto Vivo': ['MortoVivo', 'morto-vivo', 'MORTO_VIVO'],
      GANHOU: ['Venceu', 'WON', 'Vitória'],
      PERDEU: ['LOST', 'Derrota'],
      '05/01/2024': [
        '5/1/2024',
        '05/01/24',
        '2024-01-05',
        '05.01.2024',
        '05-01-2024',
        '45296',
        '45296,77',
        'Fri Jan 05 23:04:05 BRT 2024',
        'Fri Jan 05 23:04:05 GMT-03:00 2024',
        ...named,
        ...times,
      ],
      12: ['12.0', '12,0', '12.00', '012', '１２', '1.20E+01', '12 rounds', '12 rodadas', 'Rodadas: 12'],
    }).flatMap(([usual, others]) => others.map((other) => [other, usual])),
  )('with %s for %s', async (other, usual) => {
    expect(await reportOf(swap(usual, other))).toEqual(await reportOf(CLEAN));
  });
});

const SEPARATORS = [';', ',', '\t', '|', '||'];

test.each(
  SEPARATORS.flatMap((own) => SEPARATORS.filter(([other]) => other !== own[0]).map((other) => [own, other])),
)('a line that is split by %j may have a note that is full of %j', async (own, other) => {
  const note = ['hit', 'miss', 'won', '3', 'hit', 'miss'].join(`${other} `);
  const log = (HEADER + CLEAN).replaceAll(';', own).replace(/.+/g, `$&${own}${note}`);
  expect(await totalsOf(log)).toEqual(await totalsOf(CLEAN));
});

test('Windows-1252 is not taken for Latin-1', async () => {
  const log = Buffer.from(WIN.replace('Bárbaro', 'D\x92Artagnan'), 'latin1');
  expect((await reportOf(log)).mostPlayedHeroes).toEqual(['D’Artagnan']);
});

test.each([1, 10, 30])('the zeros that a power cut left after %i rows cost no row', async (rows) => {
  expect((await reportOf(`${WIN.repeat(rows)}${'\0'.repeat(41)}\n${WIN}`)).battles).toBe(rows + 1);
});
