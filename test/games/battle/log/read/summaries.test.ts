import { describe, expect, test } from 'vitest';
import { LOSS, reportOf, row, WIN } from '../logs.ts';

const CLEAN = WIN + LOSS;
const undated = (log) => log.replace(/^[^;\n]+/gm, '');

describe('a summary is no battle', () => {
  test.each([
    'Resumo;Guerreiro;GANHOU;Orc;23',
    'Até aqui;Guerreiro;GANHOU;Orc;23',
    'Até aqui;Guerreiro;GANHOU;Orc;23;277',
    'Totals 2024;Guerreiro;GANHOU;Orc;23',
    '06/01/2024 Total;Guerreiro;GANHOU;Orc;23',
    '06/01/2024;Total geral;GANHOU;Orc;23',
    '06/01/2024;Guerreiro;GANHOU;MÉDIA;23',
    'Soma;06/01/2024;Guerreiro;GANHOU;Orc;23',
    ';Guerreiro;GANHOU;Orc;23;no total',
    'Total;;;;;40;560',
    'Total: 185',
  ])('before any other reason: %s', async (line) => {
    expect(await reportOf(`${CLEAN}${line}\n`)).toMatchObject({
      points: 185,
      firstSkipped: [{ line: 3, reason: 'noBattle' }],
    });
  });

  const SUMS = ';Guerreiro;GANHOU;Orc;23\n;Bárbaro;PERDEU;Orc;9\n';

  test.each([
    ['a label in its first row', `Por herói${SUMS}`],
    ['a label in a row of its own', `Por herói;;;;\n\n${SUMS}`],
    ['a label that was typed with no separators', `Por herói\n${SUMS}`],
    ['a header with no date', `;Herói;Resultado;Monstro;Rodadas\n${SUMS}`],
    ['a header with a label for a date', `Grupo;Herói;Resultado;Monstro;Rodadas\n${SUMS}`],
    ['columns of its own', 'Herói;Resultado;Monstro;Batalhas;Rodadas\nGuerreiro;GANHOU;Orc;2;23\n'],
    ['no column of rounds', 'Herói;Resultado;Monstro;Batalhas;Pontos\nGuerreiro;GANHOU;Orc;2;177\n'],
  ])("in a table with %s, and the bot's rows below it count", async (_, table) => {
    expect((await reportOf(CLEAN + table + WIN)).points).toBe(185 + 88);
  });

  test('under a log that begins in the second column', async () => {
    const log = `${CLEAN}Por herói;;;;\n${SUMS}`.replace(/.+/g, ';$&');
    expect((await reportOf(log)).points).toBe(185);
  });

  test('under a log that has no dates, if it has a word for a total', async () => {
    expect((await reportOf(`${undated(CLEAN)}Resumo;Guerreiro;GANHOU;Orc;23\n`)).points).toBe(185);
  });
});

describe('a battle is no summary', () => {
  test.each([
    ['its monster is Aranha Média', row({ monster: 'Aranha Média' })],
    ['its note speaks of a total', row({ rounds: '4;derrota total' })],
    ["its day's date was written once", row({ date: '' })],
    ['its date is damaged', row({ date: '5 de jnaeiro' })],
    ['it has no date, and its hero is Sumô', row({ date: '', hero: 'Sumô' })],
    ['it has no date, below a repeated header', `Data;Herói;Resultado;Monstro;Rodadas\n${row({ date: '' })}`],
  ])('when %s', async (_, battle) => {
    expect((await reportOf(CLEAN + battle)).points).toBe(185 + 96);
  });

  test('when no battle above it has a date', async () => {
    expect((await reportOf(row({ date: 'sexta' }) + row({ date: 'sábado' }))).battles).toBe(2);
  });

  test('when a dated battle has ended the summary above it', async () => {
    const day = `${WIN}${undated(LOSS)}Neste dia;Bárbaro;GANHOU;Orc;15\n`;
    expect(await reportOf(day + day)).toMatchObject({ points: 2 * 185, skipped: 2 });
  });
});
