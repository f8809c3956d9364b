import { CHAMPIONSHIP_POINTS } from '../../../../community/boards/championship.ts';
import { portuguese } from '../../../../text/format.ts';
import { LEAST_SCORERS } from '../../limits.ts';
import * as RULES from '../rules/road.ts';
import type { en } from './en.ts';

const { number, count } = portuguese;
const coins = (taken: number): string => count(taken, 'moeda', 'moedas');

export const ptBR: typeof en = {
  help: {
    title: 'Corrida do dia',
    summary: 'Um desafio novo por dia.',
    rules: [
      `Ache o melhor traçado por ${RULES.WAVES} filas de carros. A pista é a mesma para todos, com uma tentativa e sem relógio.`,
      `- Cada toque escolhe uma brecha. Ela vale ${RULES.POINTS_PER_SPEED} × a nova velocidade, mais ${RULES.POINTS_PER_COIN} se tiver a moeda.`,
      `- Seguir reto soma 1 à velocidade, mudar uma faixa mantém, e cada faixa a mais tira 1. Ela começa em ${RULES.START.speed} e vai de ${RULES.LOWEST_SPEED} a ${RULES.TOP_SPEED}.`,
      `- Quem vence o dia leva ${CHAMPIONSHIP_POINTS[0]} pontos para o título do mês, e os nove seguintes levam menos.`,
      `- \`/f1 gp\` abre um Grande Prêmio numa pista nova. Com ${LEAST_SCORERS} ou mais pilotos, ele dá esses pontos num ranking próprio.`,
    ],
  },
  howToDrive: [
    `Planeje e escolha uma brecha por fila. Ela vale ${RULES.POINTS_PER_SPEED} × sua velocidade, e a 🪙 soma ${RULES.POINTS_PER_COIN}.`,
    `⚡ A velocidade vai de ${RULES.LOWEST_SPEED} a ${RULES.TOP_SPEED}: sobe 1 a cada fila e cai 1 a cada faixa que você muda.`,
  ].join('\n'),
  scored: ({ points, speed, hasCoin }) =>
    `**+${number(points)}** pela velocidade ${speed}${hasCoin ? ' e pela moeda 🪙' : ''}`,
  figures: (wave, score, speed) =>
    `Fila **${wave}**/${RULES.WAVES} · Pontos **${number(score)}** · ⚡ Velocidade **${speed}**`,
  shareOfBest: (percent) => `**${percent}%** do máximo`,
  finish: {
    perfect: '🏁 **100%: você achou o melhor traçado!**',
    behind: (percent, points) => `🏁 **${percent}%** do máximo: faltaram ${number(points)}`,
    timedOut: (percent, points) => `⌛ O tempo acabou em **${percent}%**: faltaram ${number(points)}`,
    own: (score, taken) => `🏎️ Você fez **${number(score)}** com ${coins(taken)}`,
    best: (score, taken) => `💎 O máximo era **${number(score)}** com ${coins(taken)}`,
    stripKey: ({ best, close, far }, closeLoss) =>
      `Cada escolha custou ${best} 0, ${close} até ${closeLoss}, ${far} mais`,
  },
  picture: {
    car: (lane, wave) => `Seu carro está na faixa ${lane}, antes da fila ${wave}.`,
    lines: (own, best) =>
      `Seu traçado, fino e vermelho, passou pelas faixas ${own}. O melhor, largo e azul, passa pelas faixas ${best}.`,
    road: `A pista tem ${RULES.LANES} faixas, numeradas de cima para baixo.`,
    wave: (wave, gaps, coin) => `Fila ${wave}: brechas ${gaps}, moeda ${coin}.`,
  },
};
