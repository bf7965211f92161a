import type { Follower, Person, Table } from '../../../table/model/table.ts';

// Winner stays on. A queue is kept with the table that it waits for, as the data of a follower, so
// the two are written and shown together. The table does not read it.

/** The follower's kind, and so the job that seats the next players. */
export const SEAT_NEXT = 'seat-next';

/** One place in the line: a person, or two who play as partners. */
export interface Entry {
  readonly people: readonly Person[];
  /** The id of someone who was asked to be the partner, and has not answered. */
  readonly asked?: string;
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
  /** Why the seats are as they are: who gave theirs up after a full run, and who got one by lot. */
  readonly rose?: readonly string[];
  readonly byLot?: readonly string[];
}

type Followed = Pick<Table, 'followers' | 'seats' | 'removed'>;

const isQueue = ({ kind }: Follower): boolean => kind === SEAT_NEXT;

export const includes = ({ people }: Entry, userId: string): boolean =>
  people.some(({ id }) => id === userId);

/** Whoever is left without a partner keeps the place. */
export const lineWithout = (line: readonly Entry[], userIds: readonly string[]): Entry[] =>
  line
    .map(({ people, asked }) => ({
      people: people.filter(({ id }) => !userIds.includes(id)),
      ...(asked && !userIds.includes(asked) && { asked }),
    }))
    .filter(({ people }) => people.length > 0);

/** Someone who has taken a free seat in the lobby, or was removed from it, is not waiting. */
export function queueAt({ followers, seats, removed = [] }: Followed): Queue | undefined {
  const queue = followers?.find(isQueue)?.data as Queue | undefined;
  const gone = [...seats, ...removed].flatMap(({ person }) => person?.id ?? []);
  return queue && { ...queue, line: lineWithout(queue.line, gone) };
}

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

/** A private table is for its guests, and a fixture's opener decides what follows it. */
export const takesQueue = ({ setup, booking }: Pick<Table, 'setup' | 'booking'>): boolean =>
  !setup.byInvitation && !booking?.fixture;
