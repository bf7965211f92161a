import type { Words } from '../../words/en/index.ts';
import type { Row } from '../delivery/message.ts';
import { button, row } from './components.ts';

/** Pages count from 1. */
interface Paging {
  readonly page: number;
  readonly pages: number;
}

export const pageLabel = (words: Words, { page, pages }: Paging): string | false =>
  pages > 1 && words.records.page(page, pages);

/** No row for a single page. */
export function pagingRows(
  { buttons }: Words,
  { page, pages }: Paging,
  idOf: (page: number) => string,
): Row[] {
  if (pages === 1) return [];
  return [
    row(
      button(buttons.previous, idOf(page - 1), { disabled: page === 1 }),
      button(buttons.next, idOf(page + 1), { disabled: page === pages }),
    ),
  ];
}
