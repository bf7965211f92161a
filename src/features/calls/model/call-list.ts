import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../base/clock.ts';

const SCOPE_COOLDOWN_MS = 15 * MINUTE_MS;
export const PERSON_COOLDOWN_HOURS = 3;
export const MOST_IN_A_CALL = 8;
const MOST_LISTED = 1000;
/** Someone is dropped once they have ignored this many calls, the first of them this long ago. */
const IGNORED = { calls: 5, ms: 14 * DAY_MS };

/** Someone who has asked to be called. */
export interface Listed {
  readonly id: string;
  readonly calledAt?: number;
  /** The calls since they last showed any interest. */
  readonly ignored?: { readonly calls: number; readonly since: number };
}

export interface CallList {
  readonly people: readonly Listed[];
  /** The latest call, by the interaction that made it. */
  readonly latest?: { readonly id: string; readonly at: number };
}

export type CallRefusal =
  | { readonly reason: 'cooldown'; readonly until: number }
  | { readonly reason: 'nobody-listed' | 'nobody-free' };

export const NOBODY: CallList = { people: [] };

export const nextCallAt = ({ latest }: CallList): number =>
  latest ? latest.at + SCOPE_COOLDOWN_MS : 0;

const amend = (list: CallList, userIds: readonly string[], change: (one: Listed) => Listed) => ({
  ...list,
  people: list.people.map((one) => (userIds.includes(one.id) ? change(one) : one)),
});

export const withInterest = (list: CallList, userIds: readonly string[]): CallList =>
  amend(list, userIds, ({ ignored: _, ...one }) => one);

/** A full list loses whoever has been on it for longest. */
export const enlist = (list: CallList, id: string): CallList =>
  list.people.some((one) => one.id === id)
    ? withInterest(list, [id])
    : { ...list, people: [...list.people, { id }].slice(-MOST_LISTED) };

export const delist = (list: CallList, userIds: readonly string[]): CallList => ({
  ...list,
  people: list.people.filter(({ id }) => !userIds.includes(id)),
});

export const hasIgnoredLong = ({ ignored }: Listed, now: number): boolean =>
  ignored !== undefined && ignored.calls >= IGNORED.calls && now >= ignored.since + IGNORED.ms;

/** Those whose own cooldown is over, starting with whoever was called longest ago. */
export const callable = ({ people }: CallList, now: number): string[] =>
  people
    .filter(({ calledAt = 0 }) => now >= calledAt + PERSON_COOLDOWN_HOURS * HOUR_MS)
    .toSorted((a, b) => (a.calledAt ?? 0) - (b.calledAt ?? 0))
    .map(({ id }) => id);

export const withCall = (
  list: CallList,
  id: string,
  userIds: readonly string[],
  now: number,
): CallList => ({
  ...amend(list, userIds, (one) => ({
    ...one,
    calledAt: now,
    ignored: { calls: (one.ignored?.calls ?? 0) + 1, since: one.ignored?.since ?? now },
  })),
  latest: { id, at: now },
});

export const latestCalled = ({ people, latest }: CallList): string[] =>
  people.flatMap(({ id, calledAt }) => (latest && calledAt === latest.at ? id : []));

/** Undoes the latest call. The cooldowns before it had all run out, so none needs restoring. */
export const withoutLatest = (list: CallList): CallList => ({
  people: amend(list, latestCalled(list), ({ id, ignored }) =>
    ignored && ignored.calls > 1
      ? { id, ignored: { ...ignored, calls: ignored.calls - 1 } }
      : { id },
  ).people,
});
