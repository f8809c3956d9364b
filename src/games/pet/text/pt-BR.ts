import type { Text } from '../../../text/en/index.ts';
import { portuguese } from '../../../text/format.ts';
import { FILTH, ILLNESS, MEDICINE, OLD_AGE, SORROW, STARVING } from '../rules/constants.ts';
import { PET_NAME_MAX } from '../rules/name.ts';

const { signed } = portuguese;

export const pet: Text['pet'] = {
  species: { dog: 'Cachorro', cat: 'Gato', penguin: 'Pinguim' },
  coats: { classic: 'Clássica', golden: 'Dourada', snow: 'Neve', midnight: 'Meia-noite' },
  actions: { feed: 'Alimentar', play: 'Brincar', clean: 'Limpar', medicate: 'Medicar' },
  labels: {
    hunger: 'Fome',
    happiness: 'Felicidade',
    cleanliness: 'Limpeza',
    life: 'Vida',
    age: 'Idade',
    score: 'Pontuação',
  },
  soFar: 'até agora',
  ill: 'Doente',
  voice: {
    dog: {
      happy: 'Au, au! Melhor dia de todos! De novo!',
      content: 'Au. Alguém falou em passear?',
      hungry: 'Você vai comer isso tudo?',
      dirty: 'Rolei numa coisa maravilhosa.',
      sad: 'Esperei no portão o dia inteiro…',
      ill: 'Meu focinho está quente. Auuu…',
    },
    cat: {
      happy: 'Rrrom. Pode ficar, eu deixo.',
      content: 'Miau. Dá para o gasto.',
      hungry: 'Estou vendo o fundo do pote.',
      dirty: 'Não me olhe neste estado.',
      sad: 'Tudo bem. Vou encarar a parede.',
      ill: 'A culpa é sua. Atchim.',
    },
    penguin: {
      happy: 'Quém! Que dia esplêndido para gingar!',
      content: 'Quém. Tudo em ordem, capitão.',
      hungry: 'O jantar está servido? Já vim de fraque.',
      dirty: 'Uma mancha! No meu melhor terno!',
      sad: 'Ninguém quer a minha pedrinha…',
      ill: 'Acho que entrei numa fria.',
    },
  },
  epitaph: {
    dog: 'Amigo até o último abano de rabo.',
    cat: 'Saiu quando quis, como sempre.',
    penguin: 'Foi pescar, em traje de gala.',
  },
  deaths: { noLife: 'Ficou sem vida', oldAge: 'Morreu de velhice', illness: 'Morreu de doença' },
  ate: { kibble: 'Devorou a ração', tuna: 'Aceitou o atum', krill: 'Engoliu o krill' },
  played: { ball: 'Buscou a bolinha', yarn: 'Derrotou o novelo', iceSlide: 'Escorregou no gelo' },
  bathed: { dog: 'Dividiu o banho com você', cat: 'Aturou um banho', penguin: 'Lavou o fraque' },
  medicine: {
    cured: 'O remédio funcionou: sarou!',
    failed: 'O remédio não funcionou desta vez',
    needless: 'Tomou remédio à toa',
  },
  lifeCauses: {
    starving: 'Passou fome',
    filth: 'Adoeceu com a sujeira',
    joy: 'A alegria fez bem',
    sorrow: 'A tristeza pesou',
  },
  timePassed: 'O tempo passou',
  threats: {
    starving: `Se terminar com fome ${STARVING.from} ou mais: vida ${signed(STARVING.life)}`,
    filth: `Se terminar com limpeza ${FILTH.upTo} ou menos: ${FILTH.chance}% de adoecer`,
    sorrow: `Se terminar com felicidade ${SORROW.upTo} ou menos: ${SORROW.chance}% de chance de vida ${signed(SORROW.life)}`,
    oldAge: `Velhice: ${OLD_AGE.chance}% de partir`,
    illness: `Doença: ${ILLNESS.chance}% de morrer. O remédio cura em ${MEDICINE.chance}% das vezes`,
  },
  headings: {
    lastTurn: 'Último turno',
    threats: 'Neste turno',
    parts: 'Como fica a conta',
    list: 'Seus pets',
  },
  welcome: 'Que bom que chegou! É uma ação por turno, e o tempo só passa quando você age.',
  safe: 'Nada a temer.',
  alive: 'Com você',
  page: (page, pages) => `Página ${page} de ${pages}`,
  previous: 'Anterior',
  next: 'Próxima',
  again: 'Adotar outro',
  stillAlive: 'Você já tem um pet, e aqui está ele. Um de cada vez!',
  none: 'Você não tem nenhum pet vivo. Adote um com `/pet adotar`.',
  unknown: 'Nenhum dos seus pets tem esse nome. Veja todos em `/pet lista`.',
  nameTaken: (name) => `${name} é insubstituível. Escolha outro nome.`,
  nameFaults: {
    empty: 'O nome precisa ter algo visível. Tente outro.',
    tooLong: `O nome pode ter até ${PET_NAME_MAX} caracteres. Tente um mais curto.`,
    controls: 'O nome ocupa uma linha só, sem caracteres de controle. Tente outro.',
  },
  names: ['Paçoca', 'Pipoca', 'Farofa', 'Quindim', 'Jujuba', 'Cacau', 'Pudim', 'Tapioca', 'Fubá', 'Pitanga'],
};
