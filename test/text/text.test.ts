import { expect, test } from 'vitest';
import { raceText } from '../../src/games/f1/text/index.ts';
import { english, portuguese } from '../../src/text/format.ts';
import { LANGUAGES } from '../../src/text/languages.ts';

const CATALOGUES = Object.values(import.meta.glob('../../src/**/text/index.ts', { eager: true })).flatMap(
  Object.values,
);

const linesOf = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(linesOf) : [String(value)];

test('numbers and plurals follow the language', () => {
  expect([english.number(-1234.56), portuguese.number(-1234.56)]).toEqual(['−1,234.6', '−1.234,6']);
  expect([0, 1, 2].map((wins) => portuguese.count(wins, 'vitória', 'vitórias'))).toEqual([
    '0 vitórias',
    '1 vitória',
    '2 vitórias',
  ]);
});

test('a chance that is not certain never reads as certain', () => {
  const shares = [0, 0.00001, 0.0019, 0.99999, 1];
  expect(shares.map(english.percent)).toEqual(['0%', '<0.01%', '0.19%', '>99.99%', '100%']);
});

test.each(LANGUAGES)('every command that the %s text mentions goes by that name', (language) => {
  const texts = CATALOGUES.map((catalogue) => catalogue[language]);
  const labels = Object.assign({}, ...texts.map(({ commands }) => commands));
  const usages = Object.keys(labels).map((path) => {
    const [command] = path.split(' ');
    return `/${command === path ? labels[path][0] : `${labels[command][0]} ${labels[path][0]}`}`;
  });
  const mentions = linesOf(texts).flatMap((line) => line.match(/(?<=`)\/[\p{L}\d ]+(?=\\?`)/gu) ?? []);
  expect(mentions.length).toBeGreaterThan(10);
  expect(mentions.filter((mention) => !usages.includes(mention))).toEqual([]);
});

test.each(Object.values(raceText))(
  'no line beside the track is wider than it, an emoji being two columns',
  (race) => {
    const shown = [...linesOf([race.status, race.news, race.ends]), race.nextCredit(100_000)];
    const width = (line) =>
      line.replace(/[*`]/g, '').replace(/\p{Extended_Pictographic}\ufe0f?/gu, '..').length;
    expect(shown.filter((line) => width(line) > 30)).toEqual([]);
  },
);
