import { portuguese } from '../../../text/format.ts';
import { MOST_EMPTY_NIGHTS, MOST_FORBIDDEN_POSTS } from '../homes.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    'arcade home': ['casa', 'Faça deste canal a casa do fliperama, com uma mensagem toda manhã'],
    'arcade home hour': ['hora', 'A hora da mensagem da manhã, de 0 a 23. Começa em 9'],
    'arcade home language': ['idioma', 'O idioma das mensagens e dos cartões de todos. Começa no seu'],
    'arcade night': ['noite', 'Marque uma noite de jogos por semana no canal da casa'],
    'arcade night day': ['dia', 'Qual dia da semana'],
    'arcade night hour': ['hora', 'A hora em que ela começa, de 0 a 23'],
    'arcade night role': ['cargo', 'Um cargo para avisar quando ela começar'],
    'arcade quiet': ['silêncio', 'Pare as mensagens e esqueça o canal da casa, a noite de jogos e o idioma'],
    'arcade status': ['status', 'Veja estas configurações e como o bot está'],
  },
  weekdays: {
    monday: 'Segunda-feira',
    tuesday: 'Terça-feira',
    wednesday: 'Quarta-feira',
    thursday: 'Quinta-feira',
    friday: 'Sexta-feira',
    saturday: 'Sábado',
    sunday: 'Domingo',
  },
  welcome: {
    title: 'O fliperama abriu!',
    words:
      'Todo dia tem pista nova, com uma tentativa para cada um. Corra na de hoje, e amanhã o pódio sai aqui.',
    wordsWithoutPosts: 'Veja em `/ajuda` o que dá para jogar.',
    sign: 'Um letreiro escrito Fliperama, cercado de lâmpadas, sob o céu da noite.',
  },
  settings: {
    noHome:
      'Este servidor não tem um canal da casa, então nunca falo primeiro. Mande `/fliperama casa` num canal para escolher um.',
    home: (channel, language) => `🏠 O canal da casa é ${channel}, em ${language}.`,
    morning: (time) => `📅 A próxima mensagem da manhã sai ${time}, se alguém pontuar na véspera.`,
    noPosts:
      '📅 As corridas estão desativadas, então não há mensagem da manhã nem noite de jogos. `/fliperama ativar` as traz de volta.',
    noNight: '🏁 Não há noite de jogos. `/fliperama noite` marca uma.',
    night: (time) => `🏁 A próxima noite de jogos é ${time}.`,
    pings: (role) => `Ela avisa ${role}.`,
    stopped: `🏁 A noite de jogos parou, porque ninguém correu nas últimas ${MOST_EMPTY_NIGHTS}. \`/fliperama noite\` marca de novo.`,
    zone: (zone) => `-# As horas seguem o fuso de quem hospeda, ${zone}. Dá para mudar com \`TZ\`.`,
    refused: (time) => `⚠️ O Discord recusou uma mensagem ${time}.`,
    unanswered: (time) => `⚠️ Uma mensagem se perdeu ${time}, porque não chegou ao Discord em dois minutos.`,
    channelGone: (time) => `⚠️ Esqueci a casa e as configurações dela ${time}, porque o canal foi excluído.`,
    keptRefusing: (time) =>
      `⚠️ Esqueci a casa e as configurações dela ${time}, porque o Discord recusou ${MOST_FORBIDDEN_POSTS} mensagens seguidas.`,
  },
  reason: (words, numbers) => `Motivo dado pelo Discord: ${words} (${numbers}).`,
  noReason: 'nenhum',
  permissions:
    'Libere para mim **Ver canal**, **Enviar mensagens** (num tópico, **Enviar mensagens em tópicos**), **Inserir links** e **Anexar arquivos** nesse canal.',
  noEmbedLinks: 'Sem **Inserir links**, o Discord tiraria os cartões das minhas mensagens.',
  cannotPost: 'Não consegui escrever neste canal, então nada mudou.',
  invite: (url) => `Se eu não estiver na lista de membros, [me adicione ao servidor](<${url}>) primeiro.`,
  unreachable:
    'O Discord não aceitou minha mensagem, então nada mudou. Tente de novo daqui a alguns minutos.',
  homeFirst: 'A noite de jogos precisa de um canal da casa. Mande `/fliperama casa` num canal primeiro.',
  notEveryone:
    'A noite de jogos nunca avisa todo mundo. Escolha um cargo de quem quer jogar, ou deixe sem cargo.',
  notMentionable:
    'Eu não conseguiria avisar esse cargo. Ative **Permitir que qualquer um mencione este cargo** nas configurações dele, ou escolha outro.',
  quiet: 'Não mando mais nada. Esqueci o canal da casa, a noite de jogos e o idioma.',
  status: {
    gamesOff: (games) => `🚫 Jogos desativados aqui: ${games}.`,
    bans: 'Banimentos neste servidor',
    versions: (bot, node) => `Fliperama ${bot} no Node ${node}`,
    running: (hours, mebibytes) =>
      `No ar há ${count(hours, 'hora', 'horas')}, usando ${number(mebibytes)} MiB`,
    backup: (date) => `Último backup concluído: ${date}`,
    noBackupYet: 'Último backup concluído: nenhum ainda',
    backupsOff: 'Backups: desativados',
    zone: (zone) => `Fuso: ${zone}`,
    clockUnknown: 'Relógio: ainda não comparado com o do Discord',
    clockAhead: (seconds) => `Relógio: ${number(seconds)} s à frente do Discord`,
    clockBehind: (seconds) => `Relógio: ${number(seconds)} s atrás do Discord`,
    lastHour: '**Na última hora, mais ou menos**',
    noAnswers: 'Respostas: nenhuma',
    answers: (answers, medianMs, slowestMs) =>
      `Respostas: ${number(answers)}, mediana ${number(medianMs)} ms, pior ${number(slowestMs)} ms`,
    refusals: (counts) => `Envios recusados, por status: ${counts}`,
    limits: (counts) => `Limites de envio, por escopo: ${counts}`,
    none: 'nenhum',
  },
};
