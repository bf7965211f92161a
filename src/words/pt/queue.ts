import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const queueButtons = {
  gotNext: 'Tô na próxima',
  leaveLine: 'Sair da fila',
  lastMatch: 'Última partida',
  stayOn: 'Ficar na mesa',
};

export const queue: Words['queue'] = {
  command: 'Jogar contra quem vencer',
  title: 'Quem ganha fica',
  rules: (wins) =>
    `Quem perde vai para o fim da fila, e quem ganha também, após ${wins} vitórias seguidas.`,
  peopleWaiting: (people) => `${people} na fila`,
  waiting: (list) => `Quem ganha fica. Na fila: ${list}`,
  run: (names, wins) =>
    `${and(names)} ${agree(names.length, 'manda', 'mandam')} na mesa: ${count(wins, 'vitória', 'vitórias seguidas')}.`,
  rose: (names, wins) =>
    `${and(names)} ${agree(names.length, 'ganhou', 'ganharam')} ${wins} seguidas e ${agree(names.length, 'foi', 'foram')} para o fim da fila.`,
  byLot: (names) => `Faltava um parceiro, e o sorteio escolheu ${and(names)}.`,
  left: (names) =>
    `O jogo não começou: ${and(names)} ${agree(names.length, 'saiu', 'saíram')} da mesa.`,
  goesOn: 'Quem faltou sai da fila.',
  gone: 'A fila fechou, e não há outra partida. **Jogar** abre uma mesa nova.',
  passedOver: (names) => `Em outra mesa, sem perder o lugar na fila: ${and(names)}`,
  closed: 'A fila também fechou. `/domino start` abre outra mesa.',
  inChat: {
    closed: 'A fila também fechou.',
  },
  youAreNext: 'A próxima é sua. Quando eu mencionar você, toque em **Pronto**.',
  yourPlace: (place) =>
    `Você é o número ${place} da fila. Quando eu mencionar você, toque em **Pronto**.`,
  alone: 'Chame um parceiro, ou você receberá um.',
  asked: (mention) => `Você chamou ${mention}. Até a resposta, você espera sem dupla.`,
  seatFree: 'Ainda há lugar: toque em **Entrar** na mesa para jogar agora.',
  choosePartner: 'Chamar parceiro',
  playing:
    'Você está na mesa e, se vencer, recebe pedras de novo. Com **Última partida** você sai depois desta.',
  lastMatch: 'Esta é sua última partida aqui. **Ficar na mesa** desfaz isso.',
  notInLine: 'Você não está mais na fila.',
  asksInLine: (mention, name) => `${mention}: ${name} entrou na fila e quer fazer dupla com você.`,
  lineCloses: 'Todos na fila perdem o lugar.',
  askToLeave:
    'Abrir mão do seu lugar na fila deste canal? Para desistir da partida solo, digite `/domino end`.',
  refusals: {
    'no-queue-here': 'Mesa privada ou de torneio não tem fila. Você pode assistir.',
    seated: 'Você já está nesta mesa. A fila é para quem assiste.',
    'line-full': 'A fila está cheia. Tente depois desta partida, ou abra uma mesa em outro lugar.',
    'no-pairs': 'Este jogo não é em duplas. Tire `partner`.',
    'partner-seated': 'Essa pessoa está na mesa agora. Escolha outra, ou entre na fila sem dupla.',
    'already-paired': 'Um de vocês já tem dupla na fila, e precisa sair dela antes.',
    'not-asked': 'Esse pedido não vale mais.',
    'not-in-line': 'Você não está na fila.',
  },
};
