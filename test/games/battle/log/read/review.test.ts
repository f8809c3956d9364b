import { describe, expect, test } from 'vitest';
import { LOSS, reviewOf, row, WIN } from '../logs.ts';

describe('a review', () => {
  test.each([
    [0, WIN],
    [0, WIN.replace('\n', ';\r\n')],
    [1, WIN.replaceAll(';', ',')],
    [1, WIN.replace('05/01', '5/1')],
    [1, WIN.replace('05/01', '01/25')],
    [1, WIN.replace('á', 'a')],
    [1, WIN.replace('GANHOU', 'Ganhou')],
    [1, row({ hero: 'Mago' })],
  ])('finds %i rows off the format in %j', async (offFormat, log) => {
    expect(await reviewOf(`${log}a skipped row\n`)).toMatchObject({ battles: 1, offFormat });
  });

  test.each([
    ['Guerreiro', 'GANHOU', 'Morto Vivo', 3],
    ['Bárbaro', 'GANHOU', 'Orc', 2],
    ['Paladino', 'GANHOU', 'Kobold', 2],
    ['Paladino', 'PERDEU', 'Orc', 2],
    ['Bárbaro', 'PERDEU', 'Morto Vivo', 2],
  ])('%s, %s, %s takes at least %i rounds', async (hero, result, monster, fewest) => {
    const battle = (rounds) => row({ hero, result, monster, rounds: `${rounds}` });
    const log = battle(fewest) + battle(fewest - 1) + row({ hero: 'Mago', rounds: '1' });
    expect((await reviewOf(log)).impossible).toBe(1);
  });
});

describe('the correction', () => {
  const correctionOf = async (log) => (await reviewOf(log)).correction;

  test("is of the first row that is off the format, in the assignment's words", async () => {
    const written = '5/1/24; Barbaro; won; undead; 12';
    expect(await correctionOf(`${LOSS}${written}\n${LOSS.toLowerCase()}`)).toEqual({
      line: 2,
      written,
      corrected: WIN.trimEnd(),
    });
  });

  test('is null for a log in the format', async () => {
    expect(await correctionOf(WIN + LOSS)).toBeNull();
  });

  test.each([
    ['no date', row({ date: '' })],
    ['a date that is a slip', row({ date: '2/21/2024' }) + row({ date: '21/2/2024', hero: 'Mago' })],
    ['an unknown hero', row({ hero: 'Mago' })],
    ['a hero for a monster', row({ monster: 'Guerreiro' })],
  ])('passes over a row with %s', async (_, rows) => {
    expect((await correctionOf(rows + WIN.toUpperCase())).corrected).toBe(WIN.trimEnd());
  });

  test('follows the order of day and month that a later row shows', async () => {
    const log = row({ date: '2/3/2024' }) + row({ date: '2/21/2024' });
    expect((await correctionOf(log)).corrected).toMatch(/^03\/02\/2024;/);
  });

  test.each([
    ['a space at the end', WIN.replace('\n', ' \n'), ';12\\u0020'],
    ['a tab', WIN.replaceAll(';', '\t'), '2024\\tBárbaro'],
    ['an accent apart from its letter', WIN.normalize('NFD'), 'Ba\\u0301rbaro'],
    ['a space that does not break', WIN.replace(' ', '\u00a0'), 'Morto\\u00a0Vivo'],
    ['a colour code', WIN.replace('GANHOU', '\x1b[32mGANHOU'), '\\u001b[32mGANHOU'],
  ])('spells out %s', async (_, log, shown) => {
    expect((await correctionOf(log)).written).toContain(shown);
  });

  test('cuts a long row short', async () => {
    expect((await correctionOf(row({ rounds: `4;${'x'.repeat(500)}` }))).written).toMatch(/^.{160}…$/);
  });
});
