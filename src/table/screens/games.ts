import type { Family, PresetName } from '../../engine/index.ts';
import { DEFAULT_PRESET, FAMILIES, FAMILY_OF, LISTED_GAMES } from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { button, type MenuOption, menu, row } from '../../platform/discord/components.ts';
import { pagedMessage, textPages } from '../../platform/discord/index.ts';
import { bold, dotted, lines, small } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { GAMES } from '../buttons.ts';

// The list of games, as menus and as a message. Discord's menus have no headings, so a family is
// shown by an emoji and in each game's description.

const EMOJI: Record<Family, string> = {
  plain: '🎲',
  latin: '🤝',
  jamaica: '🌴',
  fives: '✋',
  family: '🚂',
  twists: '🎯',
};

/** A star marks the language's likely game, unless that is the default game anyway. */
export const emojiOf = (preset: PresetName, likely: PresetName): string =>
  preset === likely && likely !== DEFAULT_PRESET ? '⭐' : EMOJI[FAMILY_OF[preset]];

/** Family by family, after the game that is suggested. */
export const gamesInOrder = (likely: PresetName): PresetName[] => [
  ...new Set([likely, ...LISTED_GAMES]),
];

/** One well-known game of each main kind. */
const WELL_KNOWN: readonly PresetName[] = ['classic', 'partnership', 'all-fives', 'mexican-train'];

/** What is offered before the whole list: these games, and then the well-known ones. */
export const fewGames = (...first: readonly PresetName[]): PresetName[] => [
  ...new Set([...first, ...WELL_KNOWN]),
];

export const gameOptions = (
  { games, presets }: Words,
  chosen?: PresetName,
  offered = gamesInOrder(games.likely),
): MenuOption[] =>
  offered.map((preset) => ({
    label: presets[preset].name,
    description: dotted(games.families[FAMILY_OF[preset]], presets[preset].gist),
    emoji: { name: emojiOf(preset, games.likely) },
    value: preset,
    default: preset === chosen,
  }));

/** For a lobby that has the default game, where the language suggests another. */
export const likelyGameLine = ({ games, presets }: Words, preset: PresetName): string | false =>
  preset === DEFAULT_PRESET &&
  games.likely !== preset &&
  small(games.hint(presets[games.likely].name));

/** Fewer than on other pages, since the rules' long words leave lines part empty. */
const LINES_OF_RULES = 12;

/** A page of one game's rules, with the way to the others. `game` is missing if none was named. */
export function rulesMessage(words: Words, text: string, page: number, game?: PresetName): Message {
  const rows = [row(button(words.games.all, GAMES.allGames()))];
  const pages = textPages(text, LINES_OF_RULES).map((one) => ({ ...one, rows }));
  return pagedMessage(words, pages, page, (to) => GAMES.rulesPage({ page: to, game }));
}

/** Only the names: a menu beneath it describes each game. */
export function gamesText({ games, presets }: Words): string {
  const sections = FAMILIES.flatMap((family) => {
    const members = LISTED_GAMES.filter((preset) => FAMILY_OF[preset] === family);
    return [
      `${EMOJI[family]} ${bold(games.families[family])}`,
      small(dotted(...members.map((preset) => presets[preset].name))),
    ];
  });
  return lines(bold(games.title), ...sections);
}

export const allGamesMessage = (words: Words): Message => ({
  content: lines(gamesText(words), small(words.games.start)),
  rows: [menu(GAMES.rulesOf(), gameOptions(words), words.games.other)],
});
