import type { Words } from '../en/index.ts';
import { or } from './grammar.ts';

export const games: Words['games'] = {
  likely: 'classic',
  families: {
    plain: 'Klassiker, Europa',
    latin: 'Paare, Lateinamerika',
    jamaica: 'Blockspiele, Jamaika',
    fives: 'Fünfer, USA und Großbritannien',
    family: 'Familienspiele, USA',
    twists: 'Alte Varianten, Europa',
  },
  aliases: {
    classic: 'normal, Grundspiel',
    dutch: 'holländisch',
    block: 'Sperrdomino, Blockdomino',
    draw: 'Kaufdomino, Talon',
    partnership: 'Paare, Teams',
    'puerto-rican': 'Puerto Rico',
    cuban: 'Kuba, Doppelneun',
    dominican: 'Dominikanische Republik',
    brazilian: 'Brasilien',
    jamaican: 'Jamaika',
    'cut-throat': 'Halsabschneider',
    french: 'Kreuz',
    'all-fives': 'Fünfer, amerikanisch',
    bones: 'Knochen, Häuser',
    muggins: 'Fünfer ohne Kreuz',
    'five-up': 'Fünf hoch',
    'fives-and-threes': '5er und 3er',
    'mexican-train': 'Mexikanischer Zug, Eisenbahn',
    'chicken-foot': 'Hühnerkralle',
    bergen: 'gleiche Enden',
    matador: 'russisch, Sieben',
  },
  title: 'Welches Spiel?',
  all: 'Alle Spiele',
  other: 'Regeln eines anderen Spiels lesen',
  start: 'Zum Spielen wähle es am Tisch unter **Einstellungen**.',
  hint: (game) => `Viele Runden spielen „${game}“: siehe **Einstellungen**.`,
  unknown: (text) =>
    `Ein Spiel namens „${text}“ kenne ich nicht. Wähle beim Tippen eines aus der Liste oder sieh unter \`/domino rules\` nach.`,
  unknownClock: 'Wähle eine der vorgeschlagenen Uhren.',
  ambiguous: (text, games) =>
    `„${text}“ kann ${or(games)} sein. Wähle beim Tippen eines aus der Liste.`,
};
