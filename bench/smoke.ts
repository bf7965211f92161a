/**
 * With SMOKE set, a benchmark or script does as little as will show that it still runs, and its
 * figures mean nothing. CI runs them all in this way.
 */
export const IS_SMOKE_TEST = Boolean(process.env.SMOKE);

export const sized = <T>(full: T, smoke: T): T => (IS_SMOKE_TEST ? smoke : full);
