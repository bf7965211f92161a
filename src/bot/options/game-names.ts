import { bare, FAMILY_OF, LISTED_GAMES, type PresetName } from '../../engine/index.ts';
import { dotted } from '../../platform/discord/text.ts';
import { publicWords } from '../../table/index.ts';
import { emojiOf, gamesInOrder } from '../../table/screens/index.ts';
import { LANGUAGES } from '../../words/languages.ts';
import type { CommandContext } from '../feature.ts';
import type { Suggestion } from './command.ts';
import { withTypedWords } from './search.ts';

// A game can be typed by anything that players call it, in any language.

const officialNames = (preset: PresetName): string[] => [
  preset,
  ...LANGUAGES.map(({ presets }) => presets[preset].name),
];

const allNames = (preset: PresetName): string[] => [
  ...officialNames(preset),
  ...LANGUAGES.flatMap(({ games }) => games.aliases[preset].split(', ')),
];

/**
 * Discord sends a suggestion's label in place of its value once the user has edited the command.
 * Only a game's own description is passed over, so that nothing else typed after the name is lost.
 */
function nameIn(typed: string): string {
  const label = typed.replace(/^[^\p{L}\p{N}]+/u, '');
  const [name = '', ...rest] = label.split(' · ');
  const gists = LANGUAGES.flatMap(({ presets }) => LISTED_GAMES.map((one) => presets[one].gist));
  return gists.some((gist) => gist.startsWith(rest.join(' · '))) ? name : label;
}

/** The games that text could mean, by the first of these readings that fits any. */
export function gamesCalled(typed: string): PresetName[] {
  const text = nameIn(typed);
  const [bareText, hasWords] = [bare(text), withTypedWords(withoutDomino(text))];
  const isSame = (name: string): boolean => bare(name) === bareText;
  const readings: ((preset: PresetName) => boolean)[] = [
    (preset) => officialNames(preset).some(isSame),
    (preset) => allNames(preset).some(isSame),
    (preset) => allNames(preset).some(hasWords),
  ];
  const found = readings.map((fits) => (text ? LISTED_GAMES.filter(fits) : []));
  return found.find((games) => games.length > 0) ?? [];
}

/** "Dominó cubano" is the same game as "cubano". */
const withoutDomino = (text: string): string => text.replace(/\bdomin[oó](e?s)?(?!\p{L})/giu, '');

/** Matches by name first, then by family or description. The server's likely game leads the rest. */
export async function suggestGames(context: CommandContext, typed: string): Promise<Suggestion[]> {
  const { words } = context;
  const { likely } = (await publicWords(context)).games;
  const labelOf = (preset: PresetName): string =>
    dotted(`${emojiOf(preset, likely)} ${words.presets[preset].name}`, words.presets[preset].gist);
  const hasWords = withTypedWords(typed);
  const related = gamesInOrder(likely).filter((preset) => {
    const texts = [...allNames(preset), words.games.families[FAMILY_OF[preset]], labelOf(preset)];
    return hasWords(texts.join(' '));
  });
  return [...new Set([...gamesCalled(typed), ...related])].map((preset) => ({
    name: labelOf(preset),
    value: preset,
  }));
}
