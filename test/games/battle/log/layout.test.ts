import { describe, expect, test } from 'vitest';
import { LOSS, reportOf, WIN } from './logs.ts';

const CLEAN = WIN + LOSS;

/** The clean log under a header, with its columns ($1 to $5) laid out anew. */
const table = (header, row) => `${header}\n${CLEAN.replace(/(.+);(.+);(.+);(.+);(.+)/g, row)}`;

const WITH_POINTS = table('Data;Herói;Resultado;Monstro;Pontos;Rodadas', '$1;$2;$3;$4;88;$5');

describe('a header that names the columns', () => {
  test.each([
    ['Herói;Monstro;Rodadas;Resultado;Data', '$2;$4;$5;$3;$1'],
    ['Data;Herói;Resultado;Monstro;Pontos;Rodadas', '$1;$2;$3;$4;88;$5'],
    ['id,Date,Player,Hero class,Outcome,Enemy,Turns,Notes', '7,$1,ana,$2,$3,$4,$5,"close, very"'],
    ['Dano por rodada;Nº de rodadas;Classe do monstro;Classe do herói;Ganhou?;Dia', '9;$5;$4;$2;$3;$1'],
    ['Data;HerÃ³i;Jogador;Resultado;Monstro;Rodadas', '$1;$2;ana;$3;$4;$5'],
    ['Quando;Quem;Fim;Contra;Rodadas', '$&'],
  ])("is followed, and the bot's rows after it still read: %s", async (header, row) => {
    expect(await reportOf(table(header, row) + WIN)).toEqual(await reportOf(CLEAN + WIN));
  });

  test('holds until the next one', async () => {
    const joined = WITH_POINTS + table('Rounds,Result,Date,Hero,Monster', '$5,$3,$1,$2,$4');
    expect(await reportOf(joined)).toEqual(await reportOf(CLEAN + CLEAN));
  });

  test('never has the points of a row taken for its unreadable rounds', async () => {
    expect(await reportOf(WITH_POINTS + WIN.replace('12', '88;many'))).toMatchObject({
      battles: 2,
      firstSkipped: [{ line: 4, reason: 'rounds' }],
    });
  });

  test("lets a row of the bot's that a spreadsheet has padded count, with a warning", async () => {
    expect(await reportOf(WITH_POINTS + WIN.replace('\n', ';\n'))).toMatchObject({
      points: 88 + 97 + 88,
      firstWarnings: [{ line: 4, reason: 'position' }],
    });
  });

  test('is reported if it names no rounds', async () => {
    const { firstSkipped } = await reportOf(table('Data;Herói;Resultado;Monstro;Pontos', '$&'));
    expect(firstSkipped).toEqual([{ line: 1, reason: 'header' }]);
  });
});

test('with no header, an id before the date is passed over with a warning', async () => {
  expect(await reportOf(CLEAN.replace(/.+/g, '1;$&'))).toMatchObject({
    points: 185,
    firstDate: '2024-01-05',
    firstWarnings: [{ reason: 'extra' }, { reason: 'extra' }],
  });
});
