import { z } from 'zod';
import {
  type Follower,
  humansAt,
  isAbsent,
  type Person,
  type Table,
} from '../../../table/model/index.ts';

// Winner stays on. A queue is kept with the table that it waits for, as the data of a follower, so
// the two are written and shown together. The table does not read it.

/** The follower's kind, and so the job that seats the next players. */
export const SEAT_NEXT = 'seat-next';

/** One place in the line: a person, or two who play as partners. */
export interface Entry {
  readonly people: readonly Person[];
  /** The id of someone who was asked to be the partner, and has not answered. */
  readonly asked?: string;
  /** The two have chosen each other, so no lot parts them. */
  readonly agreed?: true;
}

/** Matches won in a row by the people who hold the table. */
export interface Run {
  readonly userIds: readonly string[];
  readonly matchIds: readonly string[];
}

export interface Queue {
  readonly line: readonly Entry[];
  readonly run?: Run;
  /** Players at the table who will neither stay on nor join the line. */
  readonly leaving?: readonly string[];
  /** Those who gave up their seats because they had won too often in a row. */
  readonly rose?: readonly string[];
  /** Those who were picked at random from a pair, to partner someone who was alone. */
  readonly byLot?: readonly string[];
  /** Those whose turn it was, but who were playing at another table. They keep their places. */
  readonly passedOver?: readonly string[];
}

const ids = z.array(z.string());
const storedQueue = z.object({
  line: z.array(z.object({ people: z.array(z.object({ id: z.string() })) })),
  run: z.object({ userIds: ids, matchIds: ids }).optional(),
  leaving: ids.optional(),
  rose: ids.optional(),
  byLot: ids.optional(),
  passedOver: ids.optional(),
});

const isReadable = (data: unknown): data is Queue => storedQueue.safeParse(data).success;

type Followed = Pick<Table, 'followers' | 'seats' | 'removed'>;

const isQueue = ({ kind }: Follower): boolean => kind === SEAT_NEXT;

export const includes = ({ people }: Entry, userId: string): boolean =>
  people.some(({ id }) => id === userId);

/** Whoever is left without a partner keeps the place. */
export const lineWithout = (line: readonly Entry[], userIds: readonly string[]): Entry[] =>
  line
    .map(({ people, asked, agreed }) => ({
      people: people.filter(({ id }) => !userIds.includes(id)),
      ...(asked && !userIds.includes(asked) && { asked }),
      ...(agreed && !people.some(({ id }) => userIds.includes(id)) && { agreed }),
    }))
    .filter(({ people }) => people.length > 0);

/**
 * Leaves out anyone who has taken a free seat in the lobby, or was removed from it. A damaged queue
 * counts as none, so that its table plays on.
 */
export function queueAt({ followers, seats, removed = [] }: Followed): Queue | undefined {
  const queue = followers?.find(isQueue)?.data;
  if (!queue || !isReadable(queue)) return undefined;
  const gone = [...seats, ...removed].flatMap(({ person }) => person?.id ?? []);
  return { ...queue, line: lineWithout(queue.line, gone) };
}

export const hasDamagedQueue = (table: Followed): boolean =>
  (table.followers?.some(isQueue) ?? false) && !queueAt(table);

export const followerFor = (channelId: string, queue: Queue): Follower => ({
  kind: SEAT_NEXT,
  id: channelId,
  data: queue,
});

export const withQueue = (table: Table, queue: Queue): Table => ({
  ...table,
  followers: [
    ...(table.followers ?? []).filter((follower) => !isQueue(follower)),
    followerFor(table.channelId, queue),
  ],
  edition: table.edition + 1,
});

/** Nobody can wait for a private table, or for a fixture such as a tournament's match. */
export const takesQueue = ({ setup, booking }: Pick<Table, 'setup' | 'booking'>): boolean =>
  !setup.byInvitation && !booking?.fixture;

/** Those who still expect a match when a table has ended: the line, and whoever was ready in vain. */
export function waitingAfter(ended: Table): string[] {
  const queue = queueAt(ended);
  if (!queue) return [];
  const ready =
    ended.booking && !ended.match ? humansAt(ended).filter((seat) => !isAbsent(seat)) : [];
  return [...ready.map(({ person }) => person), ...queue.line.flatMap(({ people }) => people)]
    .map(({ id }) => id)
    .filter((id) => !queue.leaving?.includes(id));
}
