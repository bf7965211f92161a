import type { Words } from '../en/index.ts';
import { agree, and, count, or, pips } from './grammar.ts';

export const daily: Words['daily'] = {
  command: 'El reto de hoy: una jugada gana',
  option: 'Un reto pasado, para jugarlo sin que cuente',
  title: (number) => `Reto diario #${number}`,
  buttons: {
    today: 'Reto de hoy',
    earlier: 'Anterior',
    again: 'Otra vez',
    answer: 'Ver solución',
    share: 'Compartir',
    why: '¿Por qué?',
    proof: 'Ponla a prueba',
    others: 'Otras jugadas',
    pass: 'Pasa',
  },

  captions: {
    task: '¿Qué jugada gana seguro?',
    loses: (move) => `Así pierde ${move}`,
    mayHold: (name) => `Lo que puede llevar ${name}`,
    choose: (name) => `Elige por ${name}`,
  },

  task: 'Busca la única jugada con la que tu equipo gana, tengan y jueguen lo que sea los demás.',
  unseen: (tiles) => `Ocultas: ${tiles}`,
  lacks: (name, numbers) => `${name} no lleva ${or(numbers)}.`,
  rule: 'Si hay tranque, gana el equipo con menos pintas.',
  firstTry: 'Cuenta tu primer intento.',
  practice: 'Ya contó: esto es práctica.',
  notYet: (today) => `Ese reto aún no ha salido. El de hoy es el #${today}.`,
  closed: 'Este reto ya cerró y no cuenta.',

  loses: (move, lost, deals) =>
    `${move} puede perder en ${lost} de los ${deals} repartos posibles.`,
  example: 'La imagen muestra uno.',
  bestPlay: 'En uno, con el mejor juego:',
  passes: (name) => `${name} pasa`,
  goesOut: (name) => `${name} se queda sin fichas.`,
  lostBlock: (ours, theirs) => `Tranque: tu equipo tiene ${pips(ours)}, y el otro solo ${theirs}.`,

  wins: (move, deals) => `${move} gana en los ${deals} repartos posibles.`,
  youLay: (move) => `Pon ${move}.`,
  youPass: 'Tienes que pasar.',
  kept: (number, tiles) => `Nadie más puede tapar el ${number}, así que espera a tu ${or(tiles)}.`,
  keptOne: (number, cover, tiles) =>
    `Las dos puntas son ${number} y solo ${cover} puede tapar una, así que la otra espera a tu ${or(tiles)}.`,
  mustPass: (names) => `${and(names)} ${agree(names.length, 'tiene', 'tienen')} que pasar.`,
  mustLay: (name, move) => `${name} tiene que poner ${move}.`,
  layNext: (tile) => `En tu próximo turno, pon ${tile}.`,
  neverPass: 'Nunca tienes que pasar.',
  whatever: (endings) => `Jueguen lo que jueguen, ${or(endings)}.`,
  endings: {
    you: 'terminas tú primero',
    partner: 'termina primero tu pareja',
    blocked: 'tu equipo gana el tranque',
  },
  youAreOut: 'Te quedas sin fichas y gana tu equipo.',
  partnerIsOut: 'Tu pareja se queda sin fichas y gana tu equipo.',
  wonBlock: (ours, theirs) =>
    `Tranque, y ganas: tu equipo tiene como mucho ${pips(ours)}, y el otro al menos ${theirs}.`,

  proofHelp: 'Tú eliges qué hacen los demás, y yo juego tus fichas.',

  streak: (days) => count(days, 'día seguido', 'días seguidos'),
  best: (days) => `Mejor racha: ${days}`,
  record: (won, played) => `${won} de ${played} a la primera`,
  next: (when) => `Próximo reto ${when}`,
  result: {
    first: 'Resuelto a la primera',
    later: (tries) => `Resuelto en el intento ${tries}`,
    shown: 'Sin resolver',
  },
  shared: 'Ya lo compartiste. Aquí lo tienes para copiar:',
  notHere: 'No puedo publicarlo en este canal. Aquí tienes tu resultado para copiar:',
  nothingToShare: 'Ya no tengo ese resultado.',

  summary: {
    solved: (solved, tried) => `Resuelto a la primera por ${solved} de ${tried}.`,
    more: (others) => `${others} más`,
    names: (names) => `¡Bien hecho, ${and(names)}!`,
    streak: (days) =>
      `Racha de este servidor: ${count(days, 'día', 'días')}. Un acierto al día la mantiene.`,
    command: 'Activar en este canal el mensaje diario del reto, o desactivarlo',
    option: 'Omítelo para ver el ajuste',
    on: (channel, when) =>
      `Publico cada día en ${channel}; la próxima vez, ${when}: una invitación al reto, quiénes resolvieron primero el de ayer y, los lunes, los resultados de la semana. No notifica a nadie.`,
    isOpen: (number) => `Ya está el reto #${number}.`,
    invitation: '¿Encuentras la única jugada que gana?',
    willRest: 'Si nadie lo intenta, este mensaje descansa hasta que alguien juegue un reto.',
    resting: (channel) =>
      `El mensaje diario de ${channel} descansa, porque nadie intentó un reto en una semana. Vuelve cuando alguien lo haga, o cuando elijas de nuevo su canal.`,
    off: 'El mensaje diario está desactivado. Si lo activas, invitaré aquí al reto cada día.',
    label: 'Mensaje diario',
    here: 'En este canal',
    lacks: (permissions) =>
      `Aquí me falta ${and(permissions)}, así que no podría publicar el mensaje diario. Concédelo o usa otro canal.`,
  },

  week: {
    title: 'La semana pasada',
    matches: (matches) => `${count(matches, 'partida', 'partidas')} entre personas.`,
    mostWins: (names, wins) => `Más victorias: ${and(names)}, con ${wins}.`,
    puzzles: (solved, tried) => `Retos: ${solved} de ${tried} resueltos a la primera.`,
  },
};
