import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const table: Words['table'] = {
  absence: {
    reminder: (mention, when) => `${mention}, te toca. El tiempo se acaba ${when}.`,
    lastChance: 'Si se te acaba el tiempo otra vez, una máquina ocupa tu puesto.',
    missed: (turns) =>
      `Mientras no estabas, se ${agree(turns, 'jugó', 'jugaron')} ${count(turns, 'turno', 'turnos')} por ti.`,
    own: {
      idle: 'Una máquina juega tus fichas. Con **Ya volví** las recuperas.',
      resigned: 'Te rendiste. Una máquina juega tus fichas, y puedes seguir mirando.',
      left: 'Dejaste la mesa y una máquina juega tus fichas. Con **Sentarme** las recuperas.',
    },
    idleNotice: (mention) =>
      `${mention}, se te acabó el tiempo dos veces y una máquina juega tus fichas. Con **Mis fichas** las recuperas.`,
    stakes: {
      loss: 'Si no vuelves, pierdes.',
      ifPlayedOn: 'Si no vuelves y alguien sigue jugando, pierdes.',
      ifPlayedOut: 'Si no vuelves y los demás acaban la partida, pierdes.',
      ifTheyReturn: 'Tus rivales se fueron antes: solo pierdes si alguno vuelve y tú no.',
      nothing: 'Si no vuelves, esta partida no cuenta para ti.',
    },
    forfeits: (names) =>
      `${and(names)} ${agree(names.length, 'pierde si no vuelve', 'pierden si no vuelven')}.`,
    late: (names) => `Se acabó el tiempo en el último turno de ${and(names)}.`,
    away: (names) => `Una máquina juega por ${and(names)}.`,
    paused: (when) =>
      `En pausa: no hay nadie. Pulsa **Mis fichas** para seguir, o la mesa se cierra ${when}.`,
    inList: 'Una máquina juega por ti',
    roundOver: (mentions, round) =>
      `${and(mentions)}: terminó la ronda ${round}. Mira cómo quedó y pulsa **Otra ronda**.`,
    removed: (mention) =>
      `${mention}, quien organiza te quitó de esta mesa. Puedes seguir mirando.`,
    readmit: (name) => `Readmitir a ${name}`,
  },
  told: {
    turn: (mention, opponents) => `${mention}, te toca contra ${and(opponents)}.`,
    deadline: (when) => `El tiempo se acaba ${when}.`,
    runningOut: (mention, opponents) =>
      `${mention}, tu tiempo contra ${and(opponents)} está por acabarse.`,
    playedForYou: (when) => `Juega ya, o se jugará por ti ${when}.`,
    to: (mentions) => `${and(mentions)}:`,
    agree: '¿De acuerdo?',
    refused: (name) => `${name} no quiere terminar la partida, así que sigue.`,
    over: (mentions) => `${and(mentions)}: terminó la partida.`,
    waiting: (opponents, channel) => `Tu partida contra ${and(opponents)} te espera en ${channel}.`,
    moreWaiting: (n) => `Te ${agree(n, 'espera', 'esperan')} ${n} más.`,
  },
  ending: {
    claim: 'Los demás pueden seguir jugando o reclamar la partida con **Terminar**.',
    asked: {
      agreed: (names) =>
        `${and(names)} ${agree(names.length, 'quiere', 'quieren')} terminar la partida, sin que puntúe.`,
      forfeit: (names) =>
        `${and(names)} ${agree(names.length, 'quiere', 'quieren')} reclamar ya la partida.`,
    },
    awaited: (names) => `Falta que ${agree(names.length, 'acepte', 'acepten')} ${and(names)}.`,
    voted: (names) =>
      `Pediste terminar la partida. Termina si ${and(names)} ${agree(names.length, 'acepta', 'aceptan')} antes de que el turno dé la vuelta a la mesa. **Seguir jugando** retira tu voto.`,
    idleVoter:
      'Quien se quedó sin tiempo conserva su voto. Puedes jugar hasta el final: quien siga ausente entonces, pierde.',
  },
  rematch: {
    invitation: (mentions, name) =>
      `${and(mentions)}: ${name} pide la revancha. Con **Aceptar** te sientas.`,
    invited: 'por confirmar',
    awaiting: (names) =>
      `Falta que ${and(names)} ${agree(names.length, 'pulse', 'pulsen')} **Aceptar**.`,
    declined: (name) => `${name} rechazó la revancha.`,
  },
  autoPlay: {
    command: 'Deja que tus jugadas obligadas se hagan solas',
    option: 'False lo desactiva',
  },
  threads: {
    plainName: 'Dominó',
    yourTable: (channel) => `Tu mesa está en ${channel}.`,
    lacks: (permissions) => `No puedo abrir un hilo aquí sin ${and(permissions)}.`,
    refused: 'Discord no me deja abrir un hilo aquí.',
    tryAgain: 'Discord no abrió el hilo esta vez. Inténtalo de nuevo en un minuto.',
    inPlace: 'Tu mesa está aquí abajo.',
    useChannel: 'Añade `thread:false` para jugar en el canal.',
    elsewhere: 'Una segunda mesa necesita otro canal o una nueva publicación del foro.',
    byResignation: 'por rendición',
    byForfeit: 'por abandono',
  },
};
