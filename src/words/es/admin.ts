import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const admin: Words['admin'] = {
  title: 'Dominó en este servidor',
  open: 'Ajustes',
  choose: 'Cambiar un ajuste…',
  anyChannel: 'Cualquier canal',
  addChannel: 'Añadir un canal a la lista…',
  removeChannel: 'Quitar un canal de la lista…',
  automatic: 'Automático',
  zone: {
    command: 'Elegir la zona horaria en la que cambian los días y meses de este servidor',
    option: 'Una ciudad, como Madrid o Santo Domingo',
    present: (zone, time) => `${zone}. Hora actual: ${time}`,
    sets: 'La siguen el reto diario, los meses, las temporadas y las horas de los torneos. Cambiarla no corta ninguna racha.',
    region: 'Elige una región…',
    city: 'Elige una ciudad con tu hora…',
    unknown: (text) =>
      `«${text}» no nombra una sola zona horaria. Escribe una ciudad grande cercana y elígela de la lista.`,
  },
  labels: {
    zone: 'Zona horaria',
    game: 'Juego',
    clock: 'Ritmo',
    thread: 'Hilos',
    language: 'Idioma',
    channels: 'Canales',
  },
  threads: { yes: 'Siempre', no: 'Nunca', auto: 'Partidas lentas' },
  saved: 'Guardado. Se aplica a las mesas nuevas.',
  game: (game) => `Juego habitual: ${game}`,
  clock: (clock) => `Ritmo habitual: ${clock}`,
  thread: {
    yes: 'Las partidas tienen su propio hilo.',
    no: 'Las partidas se juegan en el canal.',
    auto: 'Solo las partidas lentas tienen hilo.',
  },
  channels: (channels) =>
    `Las partidas pueden empezar en ${channels.length > 0 ? or(channels) : 'cualquier canal'}.`,
  tooManyChannels: (most) => `En la lista caben ${most} canales como máximo. Quita uno primero.`,
  openersLanguage: 'el de quien abre la mesa',
  language: (language) => `Idioma de los mensajes públicos: ${language}`,
  voidAsk: (match) =>
    `¿Anular esta partida y revertir sus victorias y cambios de rating?\n${match}`,
  voided: 'La partida queda anulada y sus cambios, revertidos.',
  notVoided: {
    'not-found': 'Esa partida no está guardada. Elige una de la lista.',
    'already-void': 'Esa partida ya está anulada.',
    'not-counted': 'Esa partida no contó, así que no hay nada que revertir.',
    'past-season': 'Esa partida es de una temporada ya cerrada.',
  },
  seasonAsk:
    '¿Empezar una temporada nueva? Se reinician las clasificaciones de este servidor y sus ratings; las trayectorias siguen. No se puede deshacer.',
  seasonStarted: (n) => `Empieza la temporada ${n}.`,
  options: {
    match: 'Busca por nombre, juego, marcador o fecha',
    matchesOf: 'Buscar solo en las partidas de esta persona',
    player: 'Busca por nombre; incluye a quienes ya se fueron',
  },
  unlist: {
    description: 'Quitar a alguien de las clasificaciones',
    done: (name) =>
      `${name} queda fuera de todas las clasificaciones, también en próximas temporadas. Puede seguir jugando y sus resultados se mantienen: \`/domino-admin void\` anula una partida y \`/domino-admin relist\` deshace esto.`,
    unchanged: 'Esa persona ya está fuera de las clasificaciones.',
  },
  relist: {
    description: 'Devolver a alguien a las clasificaciones',
    done: (name) => `${name} vuelve a las clasificaciones.`,
    unchanged: 'Nadie ha quitado a esa persona de las clasificaciones.',
  },
  noSuchPlayer: 'Eso no corresponde a una sola persona registrada. Elige una de la lista.',
  tooManyUnlisted: (most) =>
    `Como máximo pueden quedar fuera ${most} personas. Devuelve antes a una con \`/domino-admin relist\`.`,
};
