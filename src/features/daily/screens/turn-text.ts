import { at } from '../../../base/list.ts';
import { dotted, lines } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { tileText } from '../../../words/story.ts';
import { type Ends, endsAfter, type Lay, laysOf, nameOf, SEATS, type Turn } from '../model/line.ts';
import type { PuzzleView } from './puzzle-view.ts';

/** Such as "6|2", or "6|2 on 6" if it fits either end. */
export function layText(words: Words, ends: Ends, { tile, on }: Lay): string {
  const text = tileText(nameOf(tile));
  return laysOf(tile, ends).length > 1 ? words.records.moveOn(text, `${on}`) : text;
}

/** The turns from the puzzle's position on, a line for each time round the table. */
export function turnsText({ words, puzzle, roster }: PuzzleView, turns: readonly Turn[]): string {
  const told = turns.map((turn, index) => {
    const ends = turns.slice(0, index).reduce(endsAfter, puzzle.known.ends);
    const name = at(roster.quoted, index % SEATS);
    return turn ? `${name} **${layText(words, ends, turn)}**` : words.daily.passes(name);
  });
  const rounds = told.flatMap((_, index) =>
    index % SEATS === 0 ? dotted(...told.slice(index, index + SEATS)) : [],
  );
  return lines(...rounds.map((round, index) => `${index + 1}. ${round}`));
}
