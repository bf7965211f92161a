import type { Words } from '../en/index.ts';
import { agree, and, count } from './grammar.ts';

export const queueButtons = {
  gotNext: 'Pido turno',
  leaveLine: 'Salir de la fila',
  lastMatch: 'Última partida',
  stayOn: 'Quedarme',
};

export const queue: Words['queue'] = {
  command: 'Jugar contra quien gane',
  title: 'El que gana se queda',
  rules: (wins) =>
    `Quien pierde va al final de la fila, y quien gana también tras ${wins} victorias seguidas.`,
  peopleWaiting: (people) => `${people} en la fila`,
  waiting: (list) => `El que gana se queda. Siguen: ${list}`,
  run: (names, wins) =>
    `${and(names)} ${agree(names.length, 'manda', 'mandan')} en la mesa: ${count(wins, 'victoria', 'victorias seguidas')}.`,
  rose: (names, wins) =>
    `${and(names)} ${agree(names.length, 'ganó', 'ganaron')} ${wins} seguidas y ${agree(names.length, 'pasó', 'pasaron')} al final de la fila.`,
  byLot: (names) => `Faltaba una pareja, y por sorteo le tocó a ${and(names)}.`,
  left: (names) =>
    `No se repartió: ${and(names)} ${agree(names.length, 'dejó', 'dejaron')} la mesa.`,
  goesOn: 'Quien faltó sale de la fila.',
  gone: 'La fila se cerró y no sigue ninguna partida. **Jugar** abre otra mesa.',
  passedOver: (names) => `En otra mesa, sin perder su lugar en la fila: ${and(names)}`,
  closed: 'La fila también se cerró. `/domino start` abre otra mesa.',
  inChat: {
    closed: 'La fila también se cerró.',
  },
  youAreNext: 'Sigues tú. Cuando te mencione, pulsa **Listo**.',
  yourPlace: (place) => `Eres el número ${place} de la fila. Cuando te mencione, pulsa **Listo**.`,
  alone: 'Pide pareja, o se te asignará una.',
  asked: (mention) => `Se lo pediste a ${mention}. Hasta que acepte, esperas sin pareja.`,
  seatFree: 'Aún queda un asiento libre: pulsa **Sentarme** en la mesa para jugar ya.',
  choosePartner: 'Pedir pareja',
  playing:
    'Estás en la mesa, y si ganas se te reparte otra vez. Con **Última partida** te vas después de esta.',
  lastMatch: 'Esta es tu última partida aquí. **Quedarme** lo deshace.',
  notInLine: 'Ya no estás en la fila.',
  asksInLine: (mention, name) => `${mention}: ${name} pidió turno y te quiere de pareja.`,
  lineCloses: 'Todos los de la fila pierden su lugar.',
  askToLeave:
    '¿Dejar tu lugar en la fila de este canal? Para abandonar tu partida en solitario, escribe `/domino end`.',
  refusals: {
    'no-queue-here': 'En una mesa privada o de torneo no se pide turno. Puedes mirar.',
    seated: 'Ya estás en esta mesa. Piden turno quienes miran.',
    'line-full':
      'La fila está llena. Prueba después de esta partida, o abre una mesa en otro sitio.',
    'no-pairs': 'Este juego no es por parejas. Quita `partner`.',
    'partner-seated': 'Esa persona está ahora en la mesa. Elige a otra, o pide turno sin pareja.',
    'already-paired': 'Uno de los dos ya tiene pareja en la fila, y antes debe salir de ella.',
    'not-asked': 'Esa petición ya no sigue en pie.',
    'not-in-line': 'No estás en la fila.',
  },
};
