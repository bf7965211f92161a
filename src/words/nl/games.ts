import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const games: Words['games'] = {
  likely: 'dutch',
  families: {
    plain: 'Klassiekers, Europa',
    latin: 'Koppels, Latijns-Amerika',
    jamaica: 'Blokspellen, Jamaica',
    fives: 'Vijven, VS en Groot-Brittannië',
    family: 'Familiespellen, VS',
    twists: 'Oude varianten, Europa',
  },
  aliases: {
    classic: 'gewoon, standaard',
    dutch: 'Hollands',
    block: 'blokkeren',
    draw: 'pot, pakken',
    partnership: 'koppels, Antilliaans',
    'puerto-rican': 'Puerto Rico',
    cuban: 'Cuba, dubbel negen',
    dominican: 'Dominicaanse Republiek',
    brazilian: 'Brazilië',
    jamaican: 'Jamaica',
    'cut-throat': 'ieder voor zich',
    french: 'kruis',
    'all-fives': 'vijfjes, Amerikaans',
    bones: 'botten, huizen',
    muggins: 'vijven zonder kruispunt',
    'five-up': 'vijf op',
    'fives-and-threes': '5 en 3',
    'mexican-train': 'Mexicaanse trein, treintje',
    'chicken-foot': 'kippenvoet, hanenpoot',
    bergen: 'gelijke uiteinden',
    matador: 'Russisch, zeven',
  },
  title: 'Welk spel?',
  all: 'Alle spellen',
  other: 'Lees de regels van een ander spel',
  start: 'Kies er een aan tafel, bij **Instellingen**.',
  hint: (game) => `Veel tafels spelen ‘${game}’: zie **Instellingen**.`,
  unknown: (text) =>
    `Ik ken geen spel dat ‘${text}’ heet. Kies er een uit de lijst terwijl je typt, of bekijk \`/domino rules\`.`,
  unknownClock: 'Kies een van de voorgestelde klokken.',
  ambiguous: (text, games) =>
    `‘${text}’ kan ${or(games)} zijn. Kies er een uit de lijst terwijl je typt.`,
};
