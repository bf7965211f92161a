import type { Words } from '../en/index.ts';
import { count, points } from './grammar.ts';

export const guide: Words['guide'] = {
  title: (game) => `Cómo se juega: ${game}`,
  basics: 'Una ficha tiene dos mitades, cada una con sus pintas. Solo tú ves tus fichas.',
  boneyard: 'Las demás quedan boca abajo en el pozo.',
  turn: 'En tu turno',
  win: 'Cómo se gana',
  race: (target) => `Gana quien llegue a ${points(target)}.`,
  aim: {
    round: 'Pon todas tus fichas antes que nadie.',
    points: 'Pon todas tus fichas antes que nadie para ganar la ronda y anotar.',
    penalty: 'Deshazte de tus fichas: las que te queden cuentan en tu contra.',
    ends: 'Anota con las puntas mientras juegas, y al quedarte primero sin fichas.',
  },
  steps: {
    ends: 'Puedes jugar en los círculos dorados',
    sum: (working) => `Las puntas se suman: ${working}`,
    tiles: 'Tus fichas claras encajan. Toca una',
    out: 'Quédate sin fichas antes que nadie',
  },
  you: 'Tú',
  rival: 'Rival',
};

export const moves: Words['moves'] = {
  title: (round) => `${round}, hasta ahora`,
  laid: (each) => `Cada número está en ${each} fichas`,
  number: 'Número',
  down: 'Puestas',
  passes: 'Pases',
  noPasses: 'Nadie ha pasado.',
  drewSince: 'ha robado después',
  over: 'Esta partida terminó. **Repetición**, bajo su resultado, muestra cada jugada.',
  earlier: (n) => `${count(n, 'jugada anterior', 'jugadas anteriores')}: mira **Jugadas**.`,
};

export const fair: Words['fair'] = {
  sealed:
    'Todos los repartos de esta partida salen de una clave al azar, elegida al abrir la mesa. Esta es la huella de la clave. Ninguna otra clave la tiene, así que los repartos no pueden cambiarse sin que se note.',
  fingerprint: 'Huella (SHA-256)',
  later:
    'Si quieres comprobar los repartos, cópiala ahora. Al terminar la partida, **Juego limpio** muestra también la clave.',
  opened:
    'Todos los repartos salieron de esta clave. Si copiaste antes la misma huella, ninguno ha cambiado.',
  unproven:
    'Sin esa copia, nada prueba que se eligió de antemano. Si se reparte al instante, no la hay.',
  key: 'Clave',
  check: (command) =>
    `Para comprobar cada reparto, pulsa **Descargar** y ejecuta ${command} con el archivo.`,
};

export const more: Words['more'] = {
  on: 'sí',
  off: 'no',
  does: {
    textOnly: 'palabras en vez de imagen, en todas tus partidas aquí.',
    askFirst: 'confirmas cada ficha, en todas tus partidas aquí.',
    autoPlay: 'tus jugadas obligadas se hacen solas, en esta mesa.',
  },
  autoPlayDelay:
    'Si la prisa delatara tus fichas, se te menciona y se juega tras una espera al azar.',
};
