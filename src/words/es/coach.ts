import type { Words } from '../en/index.ts';
import { agree, points, tiles } from './grammar.ts';

export const coach: Words['coach'] = {
  partner: 'Pareja',
  review: {
    tip: (n) => `Consejo ${n}`,
    bestMove: 'Mejor jugada',
    retry: 'Reintentar',
    answer: 'Ver solución',
    praise: (round, worse, move) =>
      `Ronda ${round}: ${move} estuvo bien jugado, mejor que ${worse}.`,
    findBetter: (move) => `Busca una jugada mejor que ${move}.`,
    found: (move) => `Eso es: ${move}.`,
    sameAgain: (move) => `Esa es la jugada de la partida: ${move}.`,
    notBest: (move) => `En mis pruebas hubo una jugada mejor que ${move}.`,
    byTrial:
      'No hay una regla sencilla que lo explique, pero salió mejor al simular la ronda muchas veces.',
    sameTile: 'Es la misma ficha, puesta de otro modo.',
    otherTile: (tile) => `Te deja ${tile} en la mano.`,
    clue: 'Una pista de la mejor:',
  },
  hint: {
    move: (move) => `Pista: ${move}.`,
    moveOver: (move, other) => `Pista: ${move}, mejor que ${other}.`,
    forced: 'No va nada más.',
    byTrial: 'Fue lo que mejor salió al simular la ronda muchas veces.',
  },
  reasons: {
    goesOut: 'Es tu última ficha, y gana la ronda.',
    winsByBlock: 'Tranca la ronda y ganas el recuento, tenga quien tenga cada ficha.',
    scores: (n) => `Anota ${points(n)} al momento.`,
    leavesStuck: 'Quien te sigue pasó a todos los números que deja abiertos.',
    leavesNoScore: 'Quien te sigue no puede anotar con esas puntas.',
    keepsPrivateEnd: (n) => `Deja un ${n} abierto, y solo tú llevas ese número.`,
    leavesLacked: (n) => `Deja un ${n} abierto, y quien te sigue pasó a ${n}.`,
    freesPartner: (n) => `Tapa el ${n}, al que pasó tu pareja.`,
    closesOwnTrain: 'Vuelve a cerrar tu tren a los demás.',
    keepsRun: (n) => `Te guarda una serie más larga para tu tren: ${tiles(n)}.`,
    keepsWild: (n) => `Ahorra matadores, que van en cualquier punta: conservas ${n}.`,
    unloadsDouble: (n) => `Suelta un doble que podría ahorcarse: quedan pocas fichas con ${n}.`,
    answersEveryEnd: 'Te deja una ficha para cada punta abierta.',
    opensLongSuit: (n) =>
      `Abre un ${n}, y llevas la mayoría de las fichas que quedan de ese número.`,
    keepsPartnersNumber: (n) => `Respeta el ${n} que abrió tu pareja.`,
    limitsScore: (n) => `Quien te sigue puede anotar menos con las puntas: ${n} como mucho.`,
    leavesFewFits: (n) =>
      `Deja menos juego a los demás: solo ${agree(n, 'va', 'van')} ${tiles(n)} de las que no ves.`,
    keepsMoreFits: (n) => `Te deja más juego en las puntas abiertas: ${tiles(n)}.`,
    laysDouble: 'Suelta un doble, que solo casa con un número.',
    keepsMoreNumbers: (n) => `Te deja una mano más variada: ${n} números distintos.`,
    coversTheirNumber: (n) => `Tapa el ${n} que abrió un rival.`,
    shedsPips: (n) => `Te quita más pintas: ${n}.`,
    usesOpenTrain: 'Aprovecha el tren de otro mientras lo tienes abierto.',
    canFollow: (n) => `Llevas más para la punta que abre: ${tiles(n)}.`,
    opensScarce: (n) => `En la punta que abre van menos fichas de las que no ves: solo ${n}.`,
    shedsAwkward: (n) => `Costaría más ponerla luego: sus números solo quedan en ${tiles(n)} más.`,
  },
};
