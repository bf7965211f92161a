import type { Words } from '../en/index.ts';
import { agree, and, or, pips, tiles } from './grammar.ts';

export const play: Words['play'] = {
  round: (n) => `Ronda ${n}`,
  roundOf: (n, total) => `Ronda ${n} de ${total}`,
  lead: {
    lot: (name, drawn) =>
      `${name} levantó la ficha más alta (${pips(drawn)}), la devolvió y empieza.`,
    highestDouble: (name) => `${name} sale con el doble más alto.`,
    drawnFor: (name) =>
      `Nadie tenía el doble de salida, así que se robó por turnos hasta que lo encontró ${name}.`,
    redealt: 'Nadie tenía dobles, así que se repartió de nuevo.',
    other: (name) => `${name} tiene la salida.`,
    misdealt: 'Alguien tenía demasiados dobles, así que se repartió de nuevo.',
  },
  cut: (word) => `Fichas mezcladas con «${word}».`,
  laid: (name, tile) => `${name} pone ${tile}`,
  onTrain: (owner) => `en el tren de ${owner}`,
  onOwnTrain: 'en su tren',
  onMexicanTrain: 'en el tren mexicano',
  closedTrains: (tile, owners) =>
    `${tile} no puede ir ahí: ${agree(owners.length, 'está cerrado el tren', 'están cerrados los trenes')} de ${and(owners)}. Un tren se abre a los demás cuando su dueño pasa.`,
  ends: (sum) => `suma ${sum}`,
  bust: 'se pasa, no cuenta',
  drew: (name, n) => `${name} roba ${tiles(n)}`,
  passed: (name, numbers) =>
    numbers.length > 0 ? `${name} pasa a ${and(numbers)}` : `${name} pasa`,
  drewTiles: (name, drawn) => `${name} roba ${and(drawn)}`,
  timedOut: (name) => `Se acabó el tiempo y se hizo una jugada por ${name}.`,
  toPlay: (name) => `Le toca a ${name}`,
  yourTurn: 'Te toca',
  mustDraw: 'No llevas: roba',
  again: 'Tras un doble se pone otra ficha.',
  cover: (doubles) => `Primero hay que cubrir ${or(doubles)}.`,
  foot: (double, toes) => `Antes, ${double} necesita ${tiles(toes)} más.`,
  awaitDouble: (number) => `La ronda abre con el doble ${number}.`,
  openTrains: (names) =>
    `${agree(names.length, 'Tren abierto', 'Trenes abiertos')}: ${and(names)}.`,
  layIt: (tile) => `¿Pones ${tile}?`,
  where: (tile) => `¿Dónde pones ${tile}?`,
  on: (end) => `En ${end}`,
  yourTrain: 'tu tren',
  mexicanTrain: 'Tren mexicano',
  emptyBoard: 'Esperando la salida',
  boneyard: 'Pozo',
  endsSum: (sum) => `Suma ${sum}`,
  lacks: (permissions) =>
    `Aquí me ${agree(permissions.length, 'falta', 'faltan')} ${and(permissions)}, así que esta mesa puede quedarse atrás. \`/domino board\` la pone al día.`,
  stakes: (raise) => `Tras el empate, esta ronda vale ${raise}.`,
  ownTrainOnly: 'El primer turno se juega solo en el tren propio.',
  timeEnds: (when) => `Límite de tiempo: ${when}`,
  timeIsUp: 'Se acabó el tiempo: esta ronda es la última, salvo empate en cabeza.',
  levelAtTime: 'Se acabó el tiempo, pero hay empate en cabeza y se sigue jugando.',
  wild: 'matador',
  leaves: (number) => `deja el ${number}`,
  needs: (numbers) => `Para sumar 7: una ficha con ${or(numbers)}, o un matador.`,
  needsWild: 'En una blanca solo va un matador.',
  voidBonus: (name) => `Sin premio para ${name}, porque llegaría a la meta`,
  locked: (numbers) => `A la espera de su doble: ${and(numbers)}.`,
  leadDouble: 'Hay que salir con un doble.',
};

export const passes: Words['passes'] = {
  chain: {
    button: 'Terminar turno',
    prompt: 'Pon todas las que quieras o termina tu turno.',
    told: (name) => `${name} termina su turno`,
    move: 'terminar el turno',
  },
  nextLead: {
    button: 'Ceder la salida',
    prompt: 'Sal con una ficha o cede la salida a tu pareja.',
    told: (name) => `${name} cede la salida a su pareja`,
    move: 'ceder la salida',
  },
};

export const scoreCalls: Words['scoreCalls'] = {
  entry: 'no alcanza para entrar',
  doubleHeader: 'puntas iguales',
  tripleHeader: 'iguales con doble',
};
