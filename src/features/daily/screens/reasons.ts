import { at } from '../../../base/list.ts';
import { dotted, lines, sentences } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { tileText } from '../../../words/story.ts';
import { type Deduction, explain, type KeptEnd, worstCount } from '../model/explanation.ts';
import { endingOf, type Knowledge } from '../model/knowledge.ts';
import {
  type Ends,
  endsAfter,
  type Lay,
  laysOf,
  nameOf,
  SEATS,
  type Turn,
  YOU,
} from '../model/line.ts';
import type { PuzzleView } from './puzzle.ts';

/** Such as "6|2", or "6|2 on 6" if it fits either end. */
export function layText(words: Words, ends: Ends, { tile, on }: Lay): string {
  const text = tileText(nameOf(tile));
  return laysOf(tile, ends).length > 1 ? words.records.moveOn(text, `${on}`) : text;
}

function toldTurns({ words, puzzle, roster }: PuzzleView, turns: readonly Turn[]): string[] {
  return turns.map((turn, index) => {
    const ends = turns.slice(0, index).reduce(endsAfter, puzzle.known.ends);
    const name = at(roster.quoted, index % SEATS);
    return turn ? `${name} **${layText(words, ends, turn)}**` : words.daily.passes(name);
  });
}

/** The turns since the seat to move last had one. */
export const lastTurnsText = (shown: PuzzleView, turns: readonly Turn[]): string =>
  dotted(...toldTurns(shown, turns).slice(1 - SEATS));

/** The turns from the puzzle's position on, a line for each time round the table. */
export function turnsText(shown: PuzzleView, turns: readonly Turn[]): string {
  const told = toldTurns(shown, turns);
  const rounds = told.flatMap((_, index) =>
    index % SEATS === 0 ? dotted(...told.slice(index, index + SEATS)) : [],
  );
  return lines(...rounds.map((round, index) => `${index + 1}. ${round}`));
}

/** How a line of the proof ends. */
export function winText({ daily }: Words, end: Knowledge): string {
  const ending = endingOf(end);
  if (ending !== 'blocked') return ending === YOU ? daily.youAreOut : daily.partnerIsOut;
  const { ours, theirs } = worstCount(end);
  return daily.wonBlock(ours, theirs);
}

function keptText({ daily }: Words, { number, tiles, cover }: KeptEnd): string {
  const own = tiles.map(tileText);
  return cover ? daily.keptOne(number, tileText(cover), own) : daily.kept(number, own);
}

function stepText(
  { words, roster }: PuzzleView,
  before: Ends,
  { own, kept, forced }: Deduction,
): string {
  const { daily } = words;
  const said = [own ? daily.youLay(layText(words, before, own)) : daily.youPass];
  if (kept) said.push(keptText(words, kept));
  let ends = endsAfter(before, own);
  let passing: string[] = [];
  for (const [index, turn] of forced.entries()) {
    const name = at(roster.quoted, index + 1);
    passing = turn ? [] : [...passing, name];
    if (turn) said.push(daily.mustLay(name, layText(words, ends, turn)));
    else if (forced[index + 1] !== null) said.push(daily.mustPass(passing));
    ends = endsAfter(ends, turn);
  }
  return sentences(...said);
}

/** Why the answer wins: the player's moves for as long as the others have no choice, then the end. */
export function reasonsText(shown: PuzzleView): string {
  const { words, puzzle } = shown;
  const { daily } = words;
  const { steps, fork, next, neverPasses, endings } = explain(puzzle);
  const told = steps.map((step, index) => {
    const earlier = steps.slice(0, index).flatMap(({ own, forced }) => [own, ...forced]);
    const text = stepText(shown, earlier.reduce(endsAfter, puzzle.known.ends), step);
    return steps.length > 1 ? `${index + 1}. ${text}` : text;
  });
  const close =
    fork.proof.lines === 1
      ? winText(words, fork.known)
      : sentences(
          next && daily.layNext(tileText(next)),
          neverPasses && daily.neverPass,
          daily.whatever(endings.map((ending) => daily.endings[ending])),
        );
  return lines(...told, close);
}
