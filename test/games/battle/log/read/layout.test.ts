import { describe, expect, test } from 'vitest';
import { LOSS, reportOf, totalsOf, WIN } from '../logs.ts';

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
    ['Data;Herói;Resultado;Monstro;Pontos (100 - rodadas);Quantidade de rodadas', '$1;$2;$3;$4;88;$5'],
    ['Date;Hero HP;Hero class;Result;monsterHp;Monster type;Rounds', '$1;7;$2;$3;0;$4;$5'],
    ['Data;Herói;Resultado da batalha;Monstro;Rodadas;Resultado final', '$&;PERDEU'],
    ['Data;Herói;Resultado;Monstro;Média de rodadas;Turnos', '$1;$2;$3;$4;7;$5'],
    ['Dia;Jogador;Status;Data;Herói;Resultado;Monstro;Rodadas', 'sexta;ana;ok;$&'],
    ['Data;Herói;Resultado;Monstro;Pontos;Rodadas;;Total;185', '$1;$2;$3;$4;88;$5;;;'],
    ['185;Rodadas;Data;Herói;Resultado;Monstro;Total de rodadas;15', ';$5;$1;$2;$3;$4'],
    ['Quando;Quem;Fim;Contra;Rodadas', '$&'],
    ['Data Herói Resultado Monstro Pontos Rodadas', '$1;$2;$3;$4;88;$5'],
    ['Data - Herói - Resultado - Monstro - Pontos - Rodadas;;;;;', '$1;$2;$3;$4;88;$5'],
  ])("is followed, and the bot's rows after it still read: %s", async (header, row) => {
    expect(await totalsOf(table(header, row) + WIN)).toEqual(await totalsOf(CLEAN + WIN));
  });

  test('is not replaced by a note about points', async () => {
    const log = table('Rodadas;Resultado;Data;Herói;Monstro', '$5;$3;$1;$2;$4').replace(
      'Vivo\n',
      'Vivo\n;;;;Pontos\n',
    );
    expect(await reportOf(log)).toMatchObject({ battles: 2, points: 185 });
  });

  test('is not replaced by a label that says Rodadas', async () => {
    const log = `${WITH_POINTS}Semana;;;;Rodadas\n${WIN.replace('12', '88;12')}`;
    expect((await reportOf(log)).points).toBe(185 + 88);
  });

  test('is not replaced by a line of hints under it', async () => {
    const log = WITH_POINTS.replace('\n', '\ndd/mm/aaaa;nome;texto;nome;número;número\n');
    expect((await reportOf(log)).points).toBe(185);
  });

  test('holds until the next one', async () => {
    const joined = WITH_POINTS + table('Rounds,Result,Date,Hero,Monster', '$5,$3,$1,$2,$4');
    expect(await totalsOf(joined)).toEqual(await totalsOf(CLEAN + CLEAN));
  });

  test('never has the points of a row taken for its unreadable rounds', async () => {
    expect(await reportOf(WITH_POINTS + WIN.replace('12', '88;many'))).toMatchObject({
      battles: 2,
      firstSkipped: [{ line: 4, reason: 'rounds' }],
    });
  });

  test('never has the points of a row taken for its missing rounds', async () => {
    expect(await reportOf(WITH_POINTS + WIN.replace('12', '88;'))).toMatchObject({
      points: 185,
      firstSkipped: [{ line: 4, reason: 'rounds' }],
    });
  });
});

describe('the column of rounds', () => {
  const under = (names, cells) => table(`Data;Herói;Resultado;Monstro;${names}`, `$1;$2;$3;$4;${cells}`);

  test.each([
    'Nº de rodadas',
    'N° de Rodadas',
    'NÚMERO DE TURNOS',
    'Qtd. rodadas',
    'Rodadas jogadas',
    'Number of rounds',
    'Turns played',
    'Rodadas (total)',
    'numRodadas',
  ])('may be called %s', async (name) => {
    expect((await reportOf(under(`100 - rodadas;${name}`, '88;$5'))).points).toBe(185);
  });

  test.each(['Total de rodadas', 'Duração', 'DuraÃ§Ã£o', 'Duration', 'Round'])(
    'may be called %s right after the monster',
    async (name) => {
      expect((await reportOf(under(`${name};Pontos (100 - rodadas)`, '$5;88'))).points).toBe(185);
    },
  );

  test.each([
    ['a time in milliseconds', under('Num Rodadas;Duração (ms)', '$5;450')],
    ['a time that has a unit', under('Total de rodadas;Duração (ms)', '$5;450')],
  ])('is found beside %s', async (_, log) => {
    expect((await reportOf(log)).points).toBe(185);
  });

  test('is the one in the plural, before a total or a duration', async () => {
    expect((await reportOf(under('Duração;Total de rodadas;Rodadas', '88;15;$5'))).points).toBe(185);
  });

  test.each([
    ['no name fits', under('Pontos', '88'), [{ column: 5, name: 'Pontos' }]],
    ['a name only mentions it', under('Dano por rodada', '$5'), [{ name: 'Dano por rodada' }]],
    ['a number stands after a gap', table('', '$1;$2;$3;$4;88;;$5'), [{ column: 5 }, { column: 7 }]],
    ['no name is known', table('Dt;Cls;Res;Mon;Qt', '$&'), [{ name: 'Qt' }]],
    ['two names fit equally', under('Turnos;Rodadas', '$5;2'), [{ name: 'Turnos' }, { name: 'Rodadas' }]],
    ['a second choice has a unit', under('Duração (ms)', '450'), [{ name: 'Duração (ms)' }]],
    [
      'a second choice stands further on',
      under('Qt;Duração', '$5;45'),
      [{ name: 'Qt' }, { name: 'Duração' }],
    ],
    [
      'a second choice stands before a name that speaks of rounds',
      under('Duração;Rodadas da batalha', '45;$5'),
      [{ name: 'Duração' }, { name: 'Rodadas da batalha' }],
    ],
    [
      'an index is called Round',
      table('Round;Date;Hero;Result;Monster;Rounds Fought', '1;$&'),
      [{ name: 'Round' }, { name: 'Rounds Fought' }],
    ],
    [
      'a header in one cell calls it the points',
      table('Data Herói Resultado Monstro Pontos', '$1;$2;$3;$4;88'),
      [{ column: 5, name: 'Pontos' }],
    ],
    ['two numbers have no header', table('', '$1;$2;$3;$4;88;$5'), [{ column: 5 }, { column: 6 }]],
  ])('is not guessed when %s', async (_, log, columns) => {
    await expect(reportOf(log)).rejects.toMatchObject({ line: 2, columns });
  });

  test('is looked for across a line break in a cell of the header', async () => {
    expect((await reportOf(under('Pontos;"Nº de\nrodadas"', '88;$5'))).points).toBe(185);
    const points = table('Data;"Herói\nescolhido";Resultado;Monstro;Pontos', '$1;$2;$3;$4;88');
    await expect(reportOf(points)).rejects.toMatchObject({ columns: [{ name: 'Pontos' }] });
  });

  test('may be missing from a header that no battle stands under', async () => {
    const summary = 'Herói;Monstro;Resultado;Vitórias;Pontos\nTodos;Todos;-;1;185\n';
    expect((await reportOf(CLEAN + summary)).points).toBe(185);
  });
});

describe('a row of over 50 rounds', () => {
  const long = WIN.replace('12', '51');

  test.each([
    ['no header', long],
    ['no header and no date', long.replace('05/01/2024', '')],
    ['only a title', `Data da batalha, herói e pontos\n${long}`],
    ['a header that names another column', `Data;Herói;Resultado;Monstro;Pontos;Rodadas\n${long}`],
  ])('counts with a warning under %s', async (_, log) => {
    expect(await reportOf(log)).toMatchObject({ points: 49, firstWarnings: [{ reason: 'long' }] });
  });

  test('needs none under a header that names its column', async () => {
    expect((await reportOf(`Data;Herói;Resultado;Monstro;Rodadas\n${long}`)).warnings).toBe(0);
  });

  test('is the shortest that gets one', async () => {
    expect((await reportOf(WIN.replace('12', '50'))).warnings).toBe(0);
  });
});

test('with no header, a second column of results is refused with both columns', async () => {
  await expect(reportOf(table('', '$1;$2;$3;PERDEU;$4;$5'))).rejects.toMatchObject({
    about: 'result',
    columns: [{ column: 3 }, { column: 4 }],
  });
});

test("with no header, the date is found before a player's name", async () => {
  expect(await reportOf(table('', '$1;ana;$2;$3;$4;$5'))).toMatchObject({
    points: 185,
    lastDate: '2024-01-06',
  });
});

test('with no header, an id before the date is passed over with a warning', async () => {
  expect(await reportOf(CLEAN.replace(/.+/g, '1;$&'))).toMatchObject({
    points: 185,
    firstDate: '2024-01-05',
    firstWarnings: [{ reason: 'extra' }, { reason: 'extra' }],
  });
});

test.each([
  'Total de rodadas;;;;15',
  'Herói;Bárbaro;Monstro;Orc;Rodadas;15',
  '05/01/2024;Hero;GANHOU;Monster;one round',
])('a row of totals or a damaged row is no header: %s', async (line) => {
  expect(await reportOf(`${WITH_POINTS}${line}\n${WIN.replace('12', '88;12')}`)).toMatchObject({
    points: 88 + 97 + 88,
    firstSkipped: [{ line: 4 }],
  });
});

describe('the columns that were read', () => {
  test('go unsaid when only five hold anything', async () => {
    const log = table(';Rodadas;Data;Herói;Resultado;Monstro;', ';$5;$1;$2;$3;$4;');
    expect((await reportOf(log)).columnsRead).toEqual([]);
  });

  test("are given once for a repeated header, and again for the bot's rows under it", async () => {
    expect((await reportOf(WITH_POINTS + WITH_POINTS + WIN)).columnsRead).toMatchObject([
      { line: 2, hero: { column: 2, name: 'Herói' }, rounds: { column: 6, name: 'Rodadas' } },
      { line: 7, rounds: { column: 5, name: '' } },
    ]);
  });

  test('are given by number when there is no header, with a swapped hero and monster where they were found', async () => {
    expect((await reportOf(table('', '7;$1;$4;$3;$2;$5'))).columnsRead).toMatchObject([
      { date: { column: 2 }, hero: { column: 5 }, monster: { column: 3 }, rounds: { column: 6 } },
    ]);
  });

  test('are listed three times at most, and then the rows are counted', async () => {
    const logs = [1, 2, 3, 4].map((log) => WITH_POINTS.replace('Rodadas', `Rodadas (${log})`));
    expect(await reportOf(logs.join(''))).toMatchObject({
      columnsRead: { length: 3 },
      rowsInOtherColumns: 2,
    });
  });
});
