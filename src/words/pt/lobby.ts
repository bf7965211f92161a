import type { Words } from '../en/index.ts';
import { agree, and, count, span } from './grammar.ts';

export const paces: Words['paces'] = { fast: 'Rápido', normal: 'Normal', slow: 'Lento' };

export const levels: Words['levels'] = {
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  master: 'Mestre',
};

export const seats: Words['seats'] = {
  computer: (n) => `Robô ${n}`,
  seat: (n) => `Lugar ${n}`,
  forgotten: 'Ex-participante',
  team: (letter) => `Dupla ${letter}`,
  host: 'organiza',
  away: 'ausente',
  you: 'Você',
  passedOn: (numbers) => `passou em ${numbers.join(', ')}`,
};

export const counting: Words['counting'] = {
  state: (state) => `Contador: ${state}`,
  turnOn: 'Ligar o contador',
  turnOff: 'Desligar o contador',
  does: 'Mostra o que está oculto e quem não tem o quê',
  unseen: 'Ocultas',
  lacks: (numbers) => `não tem ${numbers.join(', ')}`,
};

export const lobby: Words['lobby'] = {
  title: (game) => `Dominó: ${game}`,
  seats: (taken, most) => `Lugares (${taken} de ${most})`,
  clock: (pace, ms) => `${pace} (${span(ms)} por jogada)`,
  waiting: (missing) =>
    `${agree(missing, 'Falta', 'Faltam')} ${count(missing, 'pessoa', 'pessoas')}: toque em **Entrar**, ou quem organiza pode **Chamar robô**.`,
  ready: (name) => `${name} pode **Distribuir** quando todo mundo chegar.`,
  countdown: (when) => `A mesa está completa. O jogo começa ${when}.`,
  askingAgain: 'Conferindo se todo mundo ainda está aqui.',
  stillThere: (mentions, when) =>
    `${and(mentions)}: a mesa está pronta. Ainda está aí? Aperte **Pronto**, ou perde o lugar ${when}.`,
  enough: (mentions) => `${and(mentions)}: sua mesa já tem gente para **Distribuir**.`,
  isReady: (mentions) => `${and(mentions)}: a mesa está pronta.`,
  accepted: (mentions) => `${and(mentions)}: seu convite foi aceito.`,
  dealt: '**Minha mão** mostra suas pedras.',
  lapsed: 'Não houve resposta a tempo, então esta mesa fechou.',
  closes: (when) => `Fecha ${when} se nada acontecer`,
  seatsMenu: 'Lugares, robôs e contador',
  seatsAndClockMenu: 'Lugares, robôs e relógio',
  remove: (name) => `Tirar ${name}`,
  shuffle: 'Sortear as duplas',
  level: (level) => `Robôs: ${level}`,
  noMaster: 'Difícil, o máximo neste jogo',
  seated: 'Você está na mesa. Suas pedras aparecem aqui quando o jogo começar.',
  changed: 'Agora a mesa tem estas regras.',
  closed: 'Esta mesa fechou antes de o jogo começar. **Jogar** abre outra.',
  threadName: (game, name) => `Dominó com ${name}: ${game}`,
  inThread: (name, thread) => `${name} abriu uma mesa de dominó em ${thread}.`,
};
