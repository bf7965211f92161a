import { at, sum } from '../../base/list.ts';
import { paging } from '../../base/paging.ts';
import type { Words } from '../../words/en/index.ts';
import type { Message, Row } from '../delivery/message.ts';
import { type Button, button, rowsOf } from './components.ts';
import { lines, sentences, small } from './text.ts';

/** Pages count from 1. */
interface Paging {
  readonly page: number;
  readonly pages: number;
}

export const pageLabel = (words: Words, { page, pages }: Paging): string | false =>
  pages > 1 && words.records.page(page, pages);

/** None for a single page. */
export function pagingButtons(
  { buttons }: Words,
  { page, pages }: Paging,
  idOf: (page: number) => string,
): Button[] {
  if (pages === 1) return [];
  return [
    button(buttons.previous, idOf(page - 1), { disabled: page === 1 }),
    button(buttons.next, idOf(page + 1), { disabled: page === pages }),
  ];
}

export const pagingRows = (words: Words, shown: Paging, idOf: (page: number) => string): Row[] =>
  rowsOf(pagingButtons(words, shown, idOf));

/** One of several pages, with its number and the buttons that turn it. */
export function pagedMessage(
  words: Words,
  all: readonly Message[],
  wanted: number,
  idOf: (page: number) => string,
): Message {
  const shown = paging(wanted, all.length, 1);
  const { content, pictures, rows = [] } = at(all, shown.offset);
  const label = pageLabel(words, shown);
  return {
    content: lines(content, label && small(label)),
    pictures,
    rows: [...rows, ...pagingRows(words, shown, idOf)],
  };
}

/** What a phone 360 pixels wide shows above a row of buttons, a page number and one more line. */
export const LINES_A_PAGE = 14;
const CHARACTERS_A_LINE = 34;

/** Estimates the lines that a text takes on that phone. */
export const linesOnPhone = (text: string): number =>
  sum(text.split('\n').map((line) => Math.ceil(line.length / CHARACTERS_A_LINE) || 1));

/** Groups texts, in order, so that each group takes at most `room` lines on that phone. */
export function fitLines(texts: readonly string[], room: number): string[][] {
  const groups: string[][] = [];
  for (const text of texts) {
    const last = groups.at(-1);
    if (last && linesOnPhone(lines(...last, text)) <= room) last.push(text);
    else groups.push([text]);
  }
  return groups;
}

/** Cuts a line that would fill a page between its sentences, but never inside underlining. */
function cutLong(line: string, room: number): string[] {
  const parts = [''];
  for (const sentence of line.split(/(?<=\.(?:__)?) /)) {
    const last = at(parts, -1);
    const isUnderlining = last.split('__').length % 2 === 0;
    const joined = sentences(last, sentence);
    if (isUnderlining || !last || linesOnPhone(joined) < room) parts.splice(-1, 1, joined);
    else parts.push(sentence);
  }
  return parts;
}

/** Pages a text, whose first line heads every page. A line in bold stays with what follows it. */
export function textPages(text: string, linesAPage = LINES_A_PAGE): Message[] {
  const [heading = '', ...rest] = text.split('\n');
  const room = linesAPage - linesOnPhone(heading);
  const body = lines(...rest.flatMap((line) => cutLong(line, room)));
  const blocks = body.split(/(?<!^\*\*.*\*\*)\n/m);
  return fitLines(blocks, room).map((page) => ({ content: lines(heading, ...page) }));
}
