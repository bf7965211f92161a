export interface Page<Row> {
  readonly rows: readonly Row[];
  /** From 1. A page out of range is answered with the nearest one. */
  readonly page: number;
  /** At least 1. */
  readonly pages: number;
  readonly total: number;
}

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
