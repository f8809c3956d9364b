import { portuguese } from '../../../text/format.ts';
import {
  OPPONENTS_PER_LEVEL,
  POINTS_PER_CREDIT,
  POINTS_PER_OPPONENT,
  ROWS_PER_TICK,
  SPRINT_TICKS,
  STARTING_LIVES,
} from '../rules/constants.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;

export const ptBR: typeof en = {
  format: portuguese,
  commands: {
    f1: ['f1', 'Desvie dos carros numa corrida de Fórmula 1'],
    'f1 start': ['iniciar', 'Comece uma corrida'],
    'f1 start mode': ['modo', 'Como correr. Sem isso, vale a corrida clássica'],
  },
  help: {
    title: 'Fórmula 1',
    summary: 'Desvie dos carros em tempo real.',
    start: 'Correr',
    rules: [
      'Você é o carro `##`. Passe pelas brechas: `/f1 iniciar`.',
      `- A pista anda ${ROWS_PER_TICK[1]} linhas por passo, ou ${ROWS_PER_TICK[2]} na velocidade 2. O botão Vai adianta um passo.`,
      `- Cada ultrapassagem vale ${POINTS_PER_OPPONENT}, e cada ${number(POINTS_PER_CREDIT)} pontos dão um crédito.`,
      `- Bater, mesmo de lado, custa uma das suas ${STARTING_LIVES} vidas ou, sem elas, um crédito. Sem nenhum dos dois, a corrida acaba.`,
      `- A cada ${OPPONENTS_PER_LEVEL} carros, as brechas ficam mais distantes.`,
      '- O passo a passo não tem relógio e não vale para o ranking.',
      `- A corrida do dia tem ${SPRINT_TICKS} passos, na mesma pista para todos. Vale a primeira tentativa.`,
    ],
  },
  boards: {
    f1: { name: 'Fórmula 1', rankedBy: 'Pela melhor pontuação na corrida clássica' },
    daily: {
      name: 'Corrida do dia',
      rankedBy: 'Por pontos, depois por tempo. A pista muda à meia-noite UTC',
    },
  },
  modes: { classic: 'Corrida clássica', step: 'Passo a passo', daily: 'Corrida do dia' },
  labels: { score: 'Pontos', lives: 'Vidas', credits: 'Créditos', speed: 'Velocidade' },
  controls: { left: 'Esq.', go: 'Vai', right: 'Dir.', speed: 'Veloc.', pause: 'Pausar', stop: 'Parar' },
  resume: 'Seguir',
  again: 'Correr de novo',
  news: {
    creditEarned: '🪙 **NOVO CRÉDITO!** 🪙',
    lifeLost: '💥 **BATEU!** Uma vida a menos',
    creditLost: '💥 **BATEU!** Lá se foi 1 crédito',
  },
  ends: {
    crashed: '💥 **Game Over**',
    stopped: '🛑 **Game Over:** você parou',
    finished: '🏁 **Game Over:** bandeirada!',
  },
  reopened: (mode) => `↩️ ${mode} em aberto`,
  paused: '⏸️ **Pausado.** Aperte um botão',
  slow: '🐢 Rede lenta: aperte e ande',
  unsaved: '⚠️ Não salvou. Tentando…',
  nextCredit: (score) => `Próximo crédito aos ${number(score)}`,
  ticksLeft: (ticks) => `${count(ticks, 'passo', 'passos')} até a bandeirada`,
  practice: 'Treino',
  unranked: 'Não vale para o ranking',
  time: (seconds) => `No ranking, com ${number(seconds)} s`,
  ranked: 'Veja sua posição em `/ranking`',
  none: 'Você não está em nenhuma corrida. Comece uma com `/f1 iniciar`.',
};
