import type { Words } from '../en/index.ts';

export const challenge: Words['challenge'] = {
  command: 'Desafie alguém para uma partida',
  player: 'Quem desafiar',
  form: 'Mude o jogo ou o relógio, se quiser. Ao escolher alguém, o desafio é enviado.',
  someone: 'Desafiar alguém…',
  asks: (mention, name) =>
    `${mention}, ${name} desafia você no dominó. É só **Aceitar** para jogar.`,
  computerPartners: 'Cada um joga com um robô de parceiro, então a partida não vale ranking.',
  computersFillIn: 'Robôs ocupam os outros lugares, então a partida não vale ranking.',
  lapses: (when) => `Expira ${when}`,
  lapsed: 'Este desafio expirou.',
  closed: 'Este desafio não está mais aberto.',
  declined: (name, challenger) => `${name} recusou o desafio de ${challenger}.`,
  yoursDeclined: (mention, name) =>
    `${mention}, ${name} recusou o seu desafio. **Jogar** abre uma mesa para qualquer pessoa.`,
  withdrawn: (name) => `${name} retirou o desafio.`,
  inThread: (name, challenger, thread) =>
    `${name} aceitou o desafio de ${challenger}. O jogo começou em ${thread}.`,
  underWay: (channel) => `Esse desafio foi aceito. A partida está em ${channel}.`,
  cannotAnswer: {
    closed: 'Esse desafio não está mais aberto.',
    'not-yours': 'Esse desafio é para outra pessoa.',
    own: 'Este desafio é seu, então quem aceita é a outra pessoa. **Recusar** retira o desafio.',
    'being-dealt': 'Esse desafio acabou de ser aceito, e as pedras estão sendo distribuídas.',
  },
  self: 'Você conheceria as duas mãos.',
  otherBot: (name) => `${name} é um bot e não segura pedras.`,
  theirsAreOff: (name) => `${name} desativou os desafios aqui.`,
  alreadyAsked: (name) => `Você já desafiou ${name}. Esse desafio continua aberto.`,
  askedByThem: (name) => `${name} já desafiou você. Aperte **Aceitar** naquele desafio.`,
  tooSoon: (name, when) =>
    `Você pode desafiar ${name} de novo ${when}. Até lá, essa pessoa pode desafiar você.`,
  tooMany: (when) => `Muitos desafios ficaram sem resposta. Você pode fazer outro ${when}.`,
  noRoom:
    'Já tem uma mesa aqui, e não posso abrir um tópico. Desafie em outro canal, ou quando essa partida acabar.',
  noRoomYet:
    'Agora tem uma mesa aqui, e não consegui abrir um tópico. O desafio continua aberto: aperte **Aceitar** de novo quando essa partida acabar.',
};
