import type { Text } from '../../../text/en/index.ts';
import { portuguese } from '../../../text/format.ts';

const { number, count } = portuguese;

export const race: Text['race'] = {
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
