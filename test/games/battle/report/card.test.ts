import { expect, test, vi } from 'vitest';
import { reportCard } from '../../../../src/games/battle/report/card.ts';
import { reportText } from '../../../../src/games/battle/report/text/index.ts';
import { write } from '../../../../src/pixels/text.ts';
import { LOSS, reportOf, WIN } from '../log/logs.ts';

vi.mock('../../../../src/pixels/text.ts', { spy: true });

const cardOf = async (log, language = 'en') => reportCard(reportText[language], await reportOf(log));

async function wordsOnChart(log, language) {
  write.mockClear();
  (await cardOf(log, language)).picture();
  return write.mock.calls.map(([, words]) => words);
}

test('the expected wins stand beside the wins', async () => {
  expect((await cardOf(WIN + LOSS)).embeds[0].description).toContain('Wins: **1**\nExpected wins: **1.3**\n');
});

test('the expected wins say which battles they cover, if some classes are unknown', async () => {
  const { embeds } = await cardOf(WIN + LOSS + WIN.replace('Bárbaro', 'Mago'));
  expect(embeds[0].description).toContain('**1.3** (beside 1 win in 2 battles between known classes)');
});

test('a score cannot break across lines', async () => {
  const { embeds } = await cardOf(LOSS.repeat(1000));
  expect(embeds[0].fields[0].value).toBe('Orc 0\u2060–\u20601\\,000');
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

test.each(Object.entries(reportText))('the longest report in %s fits an embed', async (_, text) => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}`.padEnd(32, '*'));
  const log = names.flatMap((hero) => names.map((monster) => `1/1/24;${hero};won;${monster};1\n`));
  const report = await reportOf(log.join(''));
  const notes = (reason) => Array.from({ length: 5 }, () => ({ line: 9_999_999, reason }));
  const [embed] = reportCard(
    text,
    {
      ...report,
      matchups: report.matchups.map((matchup) => ({ ...matchup, wins: 999, losses: 999 })),
      firstSkipped: notes('columns'),
      firstWarnings: notes('position'),
    },
    'a'.repeat(32),
  ).embeds;
  const fields = embed.fields.flatMap(({ name, value }) => [name, value]);
  const all = [embed.author.name, embed.title, embed.description, embed.footer.text, ...fields];
  expect(all.join('').length).toBeLessThan(6000);
});
