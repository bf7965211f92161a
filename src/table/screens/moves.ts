import { at, range } from '../../base/list.ts';
import { type Action, hasNumber, type PublicView } from '../../engine/index.ts';
import { MAX_CONTENT, type Message } from '../../platform/delivery/index.ts';
import { pageLabel, pagingRows } from '../../platform/discord/index.ts';
import { bold, codeBlock, lines, sentences, small, title } from '../../platform/discord/text.ts';
import type { Words } from '../../words/en/index.ts';
import { type Names, sinceLead, tellLead, tellMoves } from '../../words/story.ts';
import { EXPLAIN } from '../buttons.ts';
import type { TableView } from '../model/view.ts';
import { rosterOf } from './roster.ts';

const TURNS_A_PAGE = 12;
const NUMBERS_A_LINE = 7;
/** The characters of a message that are kept free for its headings. */
const SPARE = 100;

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
    const own = sinceLead(view).filter((action) => action.seat === seat);
    const first = own.findIndex(({ kind }) => kind === 'pass');
    if (first < 0) return [];
    const lacking = own.flatMap((action) => (action.kind === 'pass' ? action.lacking : []));
    const numbers = [...new Set(lacking)].sort((a, b) => a - b);
    const drew = own.slice(first).some(({ kind }) => kind === 'draw');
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

/** Pages of lines that each fit in `room` characters, filled from the end, latest page last. */
function paged(all: readonly string[], room: number): string[][] {
  const pages: string[][] = [[]];
  for (const line of all.toReversed()) {
    const page = at(pages, 0);
    const isFull = page.length === TURNS_A_PAGE || lines(...page, line).length > room;
    if (isFull && page.length > 0) pages.unshift([line]);
    else page.unshift(line);
  }
  return pages;
}

/** What anyone who had watched the round closely would know. It opens at the latest moves. */
export function movesMessage(
  words: Words,
  table: TableView,
  view: PublicView,
  wanted = Number.POSITIVE_INFINITY,
): Message {
  const said = words.moves;
  const names = rosterOf(words, table.seats).quoted;
  const summary = lines(
    bold(said.passes),
    lines(...passLines(words, view, names)) || said.noPasses,
    bold(said.laid(view.rules.set + 1)),
    numbersDown(words, view),
  );
  const turns = turnsOf(view).map(
    (turn, index) => `${index + 1}. ${sentences(...tellMoves(words, view, turn, names))}`,
  );
  const pages = paged(
    [tellLead(words, view, names), ...turns],
    MAX_CONTENT - SPARE - summary.length,
  );
  const page = Math.max(1, Math.min(wanted, pages.length));
  const paging = { rows: at(pages, page - 1), page, pages: pages.length, total: turns.length };
  const label = pageLabel(words, paging);
  return {
    content: lines(
      title(said.title(words.play.round(view.number))),
      ...paging.rows,
      label && small(label),
      summary,
    ),
    rows: pagingRows(words, paging, (other) => EXPLAIN.movesPage({ table: table.id, page: other })),
  };
}
