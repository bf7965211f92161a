import type { Page } from './types.ts';

/** The page nearest to the one asked for, and where its rows begin. */
export function paging(
  wanted: number,
  total: number,
  size: number,
): Omit<Page<never>, 'rows'> & { offset: number } {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(Math.max(1, Math.floor(wanted) || 1), pages);
  return { page, pages, total, offset: (page - 1) * size };
}
