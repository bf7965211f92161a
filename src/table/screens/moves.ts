import { at, range } from '../../base/list.ts';
import {
  type Action,
  hasNumber,
  type PublicView,
  passesOf,
  sinceLead,
} from '../../engine/index.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { fitLines, LINES_A_PAGE, linesOnPhone } from '../../platform/discord/index.ts';
import { bold, codeBlock, lines, sentences, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { type Names, tellLead, tellMoves } from '../../words/story.ts';
import type { TableView } from '../model/view.ts';
import { rosterOf } from './roster.ts';

const NUMBERS_A_LINE = 7;

/** A table of each number, above how many tiles that bear it have been laid. */
function numbersDown({ moves }: Words, { rules, board }: PublicView): string {
  const numbers = range(rules.set + 1);
  const down = (number: number): number =>
    board.filter(({ tile }) => hasNumber(tile, number)).length;
  const indent = Math.max(moves.number.length, moves.down.length);
  const line = (heading: string, cells: readonly number[]): string =>
    heading.padEnd(indent) + cells.map((cell) => `${cell}`.padStart(3)).join('');
  const blocks = range(Math.ceil(numbers.length / NUMBERS_A_LINE)).map((block) => {
    const some = numbers.slice(block * NUMBERS_A_LINE, (block + 1) * NUMBERS_A_LINE);
    return lines(line(moves.number, some), line(moves.down, some.map(down)));
  });
  return codeBlock(blocks.join('\n\n'));
}

/** Every number that each player has passed on. A later draw may have brought them one. */
function passLines(words: Words, view: PublicView, names: Names): string[] {
  return names.flatMap((name, seat) => {
    if (!sinceLead(view).some((action) => action.seat === seat && action.kind === 'pass'))
      return [];
    const passes = passesOf(view, seat);
    const numbers = passes.map(({ number }) => number);
    const drew = passes.some(({ drewSince }) => drewSince);
    return `- ${words.play.passed(name, numbers)}${drew ? ` (${words.moves.drewSince})` : ''}`;
  });
}

function turnsOf(view: PublicView): Action[][] {
  const turns: Action[][] = [];
  for (const action of sinceLead(view)) {
    if (turns.at(-1)?.[0]?.seat === action.seat) at(turns, -1).push(action);
    else turns.push([action]);
  }
  return turns;
}

/**
 * What anyone who had watched the round closely would know. The latest moves come first, then what
 * has been passed on and laid, and then earlier and earlier moves.
 */
export function movesPages(words: Words, table: TableView, view: PublicView): Message[] {
  const said = words.moves;
  const names = rosterOf(words, table.seats).quoted;
  const heading = title(said.title(words.play.round(view.number)));
  const room = LINES_A_PAGE - linesOnPhone(heading);
  const turns = turnsOf(view).map(
    (turn, index) =>
      `${index + 1}. ${sentences(...tellMoves(words, view, turn, names, { namesEnds: true }))}`,
  );
  const story = [tellLead(words, view, names), ...turns];
  const [latest = [], ...earlier] = fitLines(story.toReversed(), room).map((page) =>
    page.toReversed(),
  );
  const [firstPass = said.noPasses, ...passes] = passLines(words, view, names);
  const summary = [
    lines(bold(said.passes), firstPass),
    ...passes,
    lines(bold(said.laid(view.rules.set + 1)), numbersDown(words, view)),
  ];
  const opening = fitLines([lines(...latest), ...summary], room);
  return [...opening, ...earlier].map((page) => ({ content: lines(heading, ...page) }));
}
