import { type GameChoice, spell, without } from '../../engine/index.ts';
import { channelLink, code } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';

/** Names the house rules that a game had and no longer has, if there are any. */
export function lostLine(
  say: (house: string) => string,
  before: GameChoice,
  after: GameChoice,
): string {
  const lost = spell(without(before.house, Object.keys(after.house)));
  return lost && `⚠️ ${say(code(lost))}`;
}

/** Links to the first few channels, and the number of the others. */
export const channelLinks = (words: Words, ids: readonly string[], most: number): string[] => [
  ...ids.slice(0, most).map(channelLink),
  ...(ids.length > most ? [words.records.more(ids.length - most)] : []),
];
