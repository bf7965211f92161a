import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const games: Words['games'] = {
  likely: 'partnership',
  families: {
    plain: 'Clásicos, Europa',
    latin: 'Parejas, Latinoamérica',
    jamaica: 'Sin robo, Jamaica',
    fives: 'Cincos, EE. UU. y Reino Unido',
    family: 'En familia, EE. UU.',
    twists: 'Variantes antiguas, Europa',
  },
  aliases: {
    classic: 'normal, básico, tradicional',
    dutch: 'holandés',
    block: 'cerrado, bloqueo',
    draw: 'robar, con pozo',
    partnership: 'compañeros, latino, internacional, venezolano, colombiano',
    'puerto-rican': 'boricua, Puerto Rico, doscientos',
    cuban: 'Cuba, doble nueve',
    dominican: 'República Dominicana, quisqueyano, de patio',
    brazilian: 'Brasil, brasilero',
    jamaican: 'jamaicano, seis a cero',
    'cut-throat': 'individual, todos contra todos',
    french: 'cruz',
    'all-fives': 'cinco, múltiplos, americano',
    bones: 'huesos, casas',
    muggins: 'cincos sin cruce',
    'five-up': 'cinco arriba',
    'fives-and-threes': '5 y 3',
    'mexican-train': 'trenes, trenecito',
    'chicken-foot': 'pata de pollo, pata de gallo',
    bergen: 'puntas iguales',
    matador: 'ruso, sietes',
  },
  title: '¿A qué jugamos?',
  all: 'Todos los juegos',
  other: 'Ver las reglas de otro juego',
  start: 'Para jugar, elígelo en los **Ajustes** de la mesa.',
  hint: (game) => `Muchas mesas juegan «${game}»: está en **Ajustes**.`,
  unknown: (text) =>
    `No conozco ningún juego llamado «${text}». Elige uno de la lista al escribir o consulta \`/domino rules\`.`,
  unknownClock: 'Elige uno de los relojes sugeridos.',
  ambiguous: (text, games) =>
    `«${text}» puede ser ${or(games)}. Elige uno de la lista al escribir.`,
};
