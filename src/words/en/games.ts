import type { PresetName } from '../../engine/index.ts';
import { or } from './grammar.ts';

/** For choosing among the games. */
export const games = {
  /** The game that those who speak this language are likeliest to know. */
  likely: 'classic' as PresetName,
  families: {
    plain: 'Classics, Europe',
    latin: 'Pairs, Latin America',
    jamaica: 'Block games, Jamaica',
    fives: 'Fives, USA and Britain',
    family: 'Family games, USA',
    twists: 'Old variants, Europe',
  },
  /** What else players call each game, between commas. These are searched, and never shown. */
  aliases: {
    classic: 'regular, standard, basic',
    dutch: 'Netherlands, Holland',
    block: 'straight, blocking',
    draw: 'boneyard',
    partnership: 'pairs, teams, Latin, Venezuelan',
    'puerto-rican': 'Puerto Rico, Boricua',
    cuban: 'Cuba, double nine',
    dominican: 'Dominican Republic',
    brazilian: 'Brazil, Pernambuco',
    jamaican: 'Jamaica, partner, six love',
    'cut-throat': 'cutthroat, Caribbean',
    french: 'cross, Jamaican French',
    'all-fives': 'fives, single spinner, American',
    bones: 'houses, big six',
    muggins: 'no spinner',
    'five-up': '5-up, San Francisco',
    'fives-and-threes': '5s and 3s, pub, league',
    'mexican-train': 'trains',
    'chicken-foot': 'chickenfoot, chickie',
    bergen: 'headers',
    matador: 'Russian, sevens',
  } satisfies Record<PresetName, string>,
  title: 'Which game?',
  all: 'All games',
  other: 'Read the rules of another game',
  start: 'To play one, choose it in a lobby’s **Settings**.',
  hint: (game: string): string => `Many tables play ${game}: see **Settings**.`,
  unknown: (text: string): string =>
    `I know no game called “${text}”. Pick one from the list as you type, or see \`/domino rules\`.`,
  unknownClock: 'Choose one of the suggested clocks.',
  ambiguous: (text: string, games: readonly string[]): string =>
    `“${text}” could be ${or(games)}. Pick one from the list as you type.`,
};
