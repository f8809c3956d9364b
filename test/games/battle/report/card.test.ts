import { expect, test, vi } from 'vitest';
import { reportCard, reportDetails } from '../../../../src/games/battle/report/card.ts';
import { reportText } from '../../../../src/games/battle/report/text/index.ts';
import { write } from '../../../../src/pixels/text.ts';
import { LOSS, reportOf, WIN } from '../log/logs.ts';

vi.mock('../../../../src/pixels/text.ts', { spy: true });

const cardOf = async (log, language = 'en') => reportCard(language, await reportOf(log), { attachedId: '' });
const detailsOf = async (log) => reportDetails('en', await reportOf(log)).embeds[0];

async function wordsOnChart(log, language) {
  write.mockClear();
  (await cardOf(log, language)).picture.draw();
  return write.mock.calls.map(([, words]) => words);
}

test('the expected wins stand beside the wins', async () => {
  expect((await cardOf(WIN + LOSS)).embeds[0].description).toContain('Wins: **1** · Expected wins: **1.3**');
});

test('the expected wins say which battles they cover, if some classes are unknown', async () => {
  const log = WIN + LOSS + WIN.replace('Bárbaro', 'Mago');
  expect((await cardOf(log)).embeds[0].description).not.toContain('Expected');
  expect((await detailsOf(log)).description).toContain(
    '**1.3** (beside 1 win in 2 battles between known classes)',
  );
});

test('a file with more than five columns is told which were read, with their names as typed', async () => {
  const log = 'Herói;Resultado;Monstro;Pontos;*Rodadas*;Notas\nBárbaro;GANHOU;Orc;88;12;boa';
  expect((await cardOf(log)).embeds[0].description).toContain('Columns read: 1, 2, 3, 5');
  const { name, value } = (await detailsOf(log)).fields[1];
  expect(name).toBe('Columns read, from line 2');
  expect(value).toMatch(/^Date\\: not found\nHero\\: column 1 /);
  expect(value).toContain(String.raw`Rounds\: column 5 \(\*Rodadas\*\)`);
});

test('a score cannot break across lines', async () => {
  expect((await detailsOf(LOSS.repeat(1000))).fields[0].value).toBe('Orc 0\u2060–\u20601\\,000');
});

test.each([
  ['99%', WIN.repeat(249) + WIN.replace('GANHOU', 'PERDEU')],
  ['1%', LOSS.repeat(249) + LOSS.replace('PERDEU', 'GANHOU')],
  ['100%', WIN],
  ['0%', LOSS],
])('the chart rounds to all or nothing only what is so: %s', async (rate, log) => {
  expect((await wordsOnChart(log)).filter((words) => words.endsWith('%'))).toEqual([rate]);
});

test("the chart names its rows and columns in the reader's language", async () => {
  const names = ['Guerreiro', 'Bárbaro', 'Paladino', 'Morto', 'Vivo', 'Orc', 'Kobold'];
  expect(await wordsOnChart(WIN, 'pt-BR')).toEqual(expect.arrayContaining(names));
});

test.each(Object.keys(reportText))('the longest report in %s fits its embeds', async (language) => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}`.padEnd(32, '*'));
  const log = names.flatMap((hero) => names.map((monster) => `1/1/24;${hero};won;${monster};1\n`));
  const report = await reportOf(log.join(''));
  const notes = (reason) => Array.from({ length: 5 }, () => ({ line: 9_999_999, reason }));
  const source = { column: 100, name: '*'.repeat(32) };
  const choice = {
    line: 9_999_999,
    date: source,
    hero: source,
    result: source,
    monster: source,
    rounds: source,
  };
  const longest = {
    ...report,
    matchups: report.matchups.map((matchup) => ({ ...matchup, wins: 999, losses: 999 })),
    firstSkipped: notes('columns'),
    firstWarnings: notes('long'),
    columnsRead: [choice, choice, choice],
    rowsInOtherColumns: 9_999_999,
    offFormat: 9_999_999,
    impossible: 9_999_999,
    firstOffFormat: Array(5).fill(9_999_999),
    firstImpossible: Array(5).fill(9_999_999),
    correction: { line: 9_999_999, written: '`'.repeat(161), corrected: WIN },
  };
  expect(reportCard(language, longest, { attachedId: '' }).embeds[0].description.length).toBeLessThan(4096);
  const [{ description, fields }] = reportDetails(language, longest).embeds;
  expect([description, ...fields.flatMap(({ name, value }) => [name, value])].join('').length).toBeLessThan(
    6000,
  );
});
