import { expect, test } from 'vitest';
import { english, portuguese } from '../src/text/format.ts';
import { en, ptBR } from '../src/text/index.ts';
import { commandNames } from '../src/text/pt-BR/commands.ts';

const linesOf = (value) =>
  typeof value === 'object' ? Object.values(value).flatMap(linesOf) : [String(value)];

test('numbers and plurals follow the language', () => {
  expect([english.number(-1234.56), portuguese.number(-1234.56)]).toEqual(['−1,234.6', '−1.234,6']);
  expect([0, 1, 2].map(ptBR.leaderboard.wins)).toEqual(['0 vitórias', '1 vitória', '2 vitórias']);
});

test('a chance that is not certain never reads as certain', () => {
  const shares = [0, 0.00001, 0.0019, 0.99999, 1];
  expect(shares.map(english.percent)).toEqual(['0%', '<0.01%', '0.19%', '>99.99%', '100%']);
});

test.each([
  ['English', en, (name) => name.split(' ').at(-1)],
  ['Portuguese', ptBR, (name) => commandNames[name]],
])('every command that the %s text mentions goes by that name', (_, text, nameOf) => {
  const paths = Object.keys(commandNames).map((path) => {
    const [command] = path.split(' ');
    return `/${command === path ? nameOf(path) : `${nameOf(command)} ${nameOf(path)}`}`;
  });
  const mentions = linesOf(text).flatMap((line) => line.match(/(?<=`)\/[\p{L}\d ]+(?=\\?`)/gu) ?? []);
  expect(mentions.length).toBeGreaterThan(10);
  expect(mentions.filter((mention) => !paths.includes(mention))).toEqual([]);
});

test.each([en, ptBR])('no line beside the track is wider than it, an emoji being two columns', ({ race }) => {
  const lines = [
    ...Object.values(race.modes).map(race.reopened),
    race.paused,
    race.slow,
    race.unsaved,
    race.unranked,
    race.ranked,
  ];
  const shown = [...lines, ...linesOf([race.news, race.ends]), race.nextCredit(100_000), race.ticksLeft(100)];
  const width = (line) =>
    line.replace(/[*`]/g, '').replace(/\p{Extended_Pictographic}\ufe0f?/gu, '..').length;
  expect(shown.filter((line) => width(line) > 30)).toEqual([]);
});
