import { portuguese } from '../../../../text/format.ts';
import { MOST_LIKELY_ROUNDS } from '../../log/read/battle-row.ts';
import { MAX_LINE_BYTES } from '../../log/read/lines.ts';
import { MAX_ROUNDS } from '../../log/read/values.ts';
import { battleText } from '../../text/index.ts';
import type { en } from './en.ts';

const { number, count, list } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    report: ['relatório', 'Resuma um histórico de batalhas'],
    'report nickname': ['apelido', 'De quem é o histórico. Sem isso, vale o seu'],
    'report file': ['arquivo', 'Um CSV seu, que é lido em particular e não fica guardado'],
  },
  classes: battleText['pt-BR'].classes,
  title: 'Relatório de batalhas',
  titleOf: (nickname) => `Batalhas de ${nickname}`,
  labels: {
    mostPlayed: 'Herói mais jogado',
    mostFaced: 'Monstro mais enfrentado',
    points: 'Total de pontos',
    battles: 'Batalhas',
    wins: 'Vitórias',
    expectedWins: 'Vitórias esperadas',
    losses: 'Derrotas',
    winRate: 'Aproveitamento',
    meanRounds: 'Média de rodadas',
    bestStreak: 'Maior sequência de vitórias',
  },
  knownBattles: (wins, battles) =>
    `contra ${count(wins, 'vitória', 'vitórias')} em ${count(battles, 'batalha', 'batalhas')} entre classes conhecidas`,
  noOrder: 'não dá para saber, pois as datas estão fora de ordem',
  other: 'outros',
  unnamed: 'sem nome',
  chart:
    'Gráfico de vitórias e derrotas ao longo do tempo, acima da taxa de vitória de cada herói contra cada monstro.',
  tableKey: 'Vitórias–derrotas de cada herói contra cada monstro',
  moreMatchups: (more) =>
    `${count(more, 'confronto mais raro ficou', 'confrontos mais raros ficaram')} de fora`,
  columns: {
    inShort: (columns, changeLater) =>
      `Colunas lidas: ${columns.join(', ')}${changeLater ? ', e outras mais adiante' : ''}`,
    heading: (line) => `Colunas lidas, a partir da linha ${number(line)}`,
    labels: { date: 'Data', hero: 'Herói', result: 'Resultado', monster: 'Monstro', rounds: 'Rodadas' },
    numbered: (column) => `coluna ${number(column)}`,
    missing: 'nenhuma coluna',
    others: (rows) =>
      `Mais adiante, ${count(rows, 'linha foi lida', 'linhas foram lidas')} de outras colunas`,
  },
  skipped: (rows) => count(rows, 'linha ignorada', 'linhas ignoradas'),
  warned: (rows) => count(rows, 'linha contada com aviso', 'linhas contadas com aviso'),
  note: (line, reason) => `Linha ${number(line)}: ${reason}`,
  reasons: {
    tooLong: `tem mais de ${MAX_LINE_BYTES / 1024} KiB`,
    notText: 'não é texto',
    columns:
      'não tem cinco colunas (data, herói, resultado, monstro, rodadas) separadas por ";", ",", "|" ou tab',
    result: 'a coluna do resultado não traz um, como GANHOU ou PERDEU',
    rounds: `a coluna das rodadas não traz um número inteiro de 1 a ${number(MAX_ROUNDS)}`,
    noBattle: 'parece um resumo, pois não tem data ou traz uma palavra como Total',
    long: `é raro passar de ${MOST_LIKELY_ROUNDS} rodadas, então a coluna lida pode ser a dos pontos`,
    date: 'não deu para ler a data',
    name: 'o herói ou o monstro está sem nome',
    extra: 'as colunas a mais foram ignoradas',
  },
  inDoubt: {
    rounds: (line, columns) =>
      `A linha ${number(line)} é uma batalha, mas não sei qual coluna traz as rodadas.${columns.length > 0 ? ` Fiquei em dúvida sobre ${list(columns.map((column) => `a ${column}`))}.` : ''} Num cabeçalho acima das batalhas, chame a certa de Rodadas, e dê às outras nomes que não lembrem rodadas.`,
    result: (line, columns) =>
      `A linha ${number(line)} é uma batalha, mas traz mais de um resultado: ${list(columns)}. Dê nome às colunas num cabeçalho acima das batalhas: Data, Herói, Resultado, Monstro e Rodadas.`,
  },
  offFormat: (rows) => `${count(rows, 'linha não segue', 'linhas não seguem')} o exemplo do enunciado`,
  impossible: (rows) =>
    `${count(rows, 'linha termina', 'linhas terminam')} em menos rodadas do que as regras permitem`,
  lines: (first, all) =>
    `${all === 1 ? 'Linha' : 'Linhas'} ${list([...first.map(number), ...(all > first.length ? ['outras'] : [])])}`,
  correction: (line) => `A linha ${number(line)} como está, e depois como deveria ser:`,
  empty:
    'Esse arquivo não tem batalhas: está vazio, ou nenhuma linha tem data, herói, resultado, monstro e rodadas.',
  notText: 'Esse arquivo não é texto. Se for uma planilha, salve como CSV e tente de novo.',
  unreadable: (note) => `Nenhuma linha desse arquivo é uma batalha. ${note}.`,
  inUse:
    'Outro programa está com esse histórico aberto e não me deixa ler. Tente de novo depois que ele for fechado.',
  download: 'Baixar CSV',
  terminal: {
    ask: 'Apelido: ',
    noTarget: 'Informe um apelido, ou o caminho de um histórico.',
    noLogs: (folders) => `Não há nenhum arquivo .csv dentro de ${folders}.`,
    leftOut: (path) => `Ficou de fora, pois não traz nenhum arquivo .csv: ${path}`,
    wildcard: (target) =>
      `Nenhum arquivo se chama "${target}". Informe a pasta dos históricos, em vez de um curinga.`,
    headings: {
      file: 'Arquivo',
      battles: 'Batalhas',
      wins: 'Vitórias',
      expectedWins: 'Esperadas',
      points: 'Pontos',
      mostPlayedHeroes: 'Herói',
      mostFacedMonsters: 'Monstro',
      skipped: 'Ignoradas',
      warnings: 'Avisos',
      offFormat: 'Fora do formato',
      impossible: 'Impossíveis',
    },
    notFound: (target, folder) =>
      `"${target}" não é um arquivo nem um apelido com histórico em ${folder} ou na subpasta playground.`,
    unreadable: (target, cause) => `Não deu para ler ${target}: ${cause}`,
  },
  noLog: (nickname) =>
    `Não tenho um histórico de ${nickname} que eu possa mostrar aqui. Confira a grafia, ou termine uma batalha.`,
  onlyOwnRows: 'Só dá para baixar as próprias batalhas. As suas estão em `/relatório`.',
  attachAgain: 'Não guardo os arquivos anexados. Anexe de novo para ver os detalhes.',
  noNickname:
    'Você ainda não terminou nenhuma batalha. Lute com `/batalha iniciar`, ou informe um apelido ou um arquivo.',
  both: 'Informe um apelido ou um arquivo, não os dois.',
  tooBig: (mebibytes) => `Esse arquivo tem mais de ${mebibytes} MiB. Divida-o e mande uma parte por vez.`,
  notFetched: 'Não consegui baixar esse arquivo do Discord. Anexe de novo.',
};
