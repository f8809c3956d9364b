import { BATTLE_POINTS } from '../../games/battle/rules/battle.ts';
import { CONTEST_DIE } from '../../games/battle/rules/fighter.ts';
import * as F1 from '../../games/f1/rules/constants.ts';
import * as PET from '../../games/pet/rules/constants.ts';
import type { Text } from '../en/index.ts';
import { portuguese } from '../format.ts';

const { number, signed } = portuguese;
const { CARE, EACH_TURN, FILTH, JOY, OLD_AGE, SCORE_WEIGHTS, SORROW, STARVING } = PET;

export const help: Text['help'] = {
  pet: {
    title: 'Bichinho virtual',
    start: 'Adotar um pet',
    rules: [
      'Mantenha um cachorro, um gato ou um pinguim vivo e feliz: `/pet adotar`.',
      `- Cada turno começa com fome ${signed(EACH_TURN.hunger)}, felicidade ${signed(EACH_TURN.happiness)} e limpeza ${signed(EACH_TURN.cleanliness)}.`,
      `- Você faz uma coisa só: alimentar (fome ${signed(CARE.feed.change)}), brincar (felicidade ${signed(CARE.play.change)}), limpar (limpeza ${signed(CARE.clean.change)}) ou medicar (${PET.MEDICINE.chance}% de curar).`,
      `- Fome ${STARVING.from} ou mais: vida ${signed(STARVING.life)}.`,
      `- Limpeza ${FILTH.upTo} ou menos: ${FILTH.chance}% de adoecer, com vida ${signed(FILTH.life)}.`,
      `- Felicidade ${JOY.from} ou mais: ${JOY.chance}% de chance de vida ${signed(JOY.life)}. Com ${SORROW.upTo} ou menos: ${SORROW.chance}% de chance de vida ${signed(SORROW.life)}.`,
      `- Ele morre se a vida zerar. A cada turno depois da idade ${OLD_AGE.after}, tem ${OLD_AGE.chance}% de chance de morrer; a cada turno doente, ${PET.ILLNESS.chance}%.`,
      `- Pontuação: idade × ${SCORE_WEIGHTS.age} + limpeza × ${SCORE_WEIGHTS.cleanliness} + felicidade × ${SCORE_WEIGHTS.happiness} − fome × ${-SCORE_WEIGHTS.hunger}.`,
    ],
  },
  battle: {
    title: 'Batalha Medieval',
    start: 'Lutar',
    rules: [
      'Escolha um herói e encare um de três monstros: `/batalha iniciar`.',
      `- A cada rodada os dois rolam 1d${CONTEST_DIE} + agilidade, e quem tirar mais ataca. Se empatar, rolam de novo.`,
      `- O golpe acerta se 1d${CONTEST_DIE} + agilidade + força superar 1d${CONTEST_DIE} + agilidade + defesa.`,
      '- Cada acerto tira os dados de dano + força, até alguém ficar sem PV.',
      `- Ganhando ou perdendo, a batalha vai para o histórico e vale ${BATTLE_POINTS} pontos menos as rodadas. \`/relatório\` soma tudo.`,
    ],
  },
  f1: {
    title: 'Fórmula 1',
    start: 'Correr',
    rules: [
      'Você é o carro `##`. Passe pelas brechas: `/f1 iniciar`.',
      `- A pista anda ${F1.ROWS_PER_TICK[1]} linhas por passo, ou ${F1.ROWS_PER_TICK[2]} na velocidade 2. O botão Vai adianta um passo.`,
      `- Cada ultrapassagem vale ${F1.POINTS_PER_OPPONENT}, e cada ${number(F1.POINTS_PER_CREDIT)} pontos dão um crédito.`,
      `- Bater, mesmo de lado, custa uma das suas ${F1.STARTING_LIVES} vidas ou, sem elas, um crédito. Sem nenhum dos dois, a corrida acaba.`,
      `- A cada ${F1.OPPONENTS_PER_LEVEL} carros, as brechas ficam mais distantes.`,
      '- O passo a passo não tem relógio e não vale para o ranking.',
      `- A corrida do dia tem ${F1.SPRINT_TICKS} passos, na mesma pista para todos. Vale a primeira tentativa.`,
    ],
  },
  footer: '/ranking mostra quem manda. /privacidade mostra ou apaga o que está guardado sobre você.',
};
