import { DAY_MS, MINUTE_MS } from '../../../base/clock.ts';
import { ok, type Result, refuse } from '../../../base/result.ts';
import type { PresetName } from '../../../engine/index.ts';
import type { Pace, Person, Preferences } from '../../../table/model/index.ts';

// A challenge is not a table: until it is accepted it holds no channel and no seat.

/** On a live clock, shorter than the life of the token that must close the message without the bot. */
export const lapseMs = (pace: Pace): number => (pace === 'slow' ? 3 * DAY_MS : 10 * MINUTE_MS);
/** The time to post its message in. If its process crashes first, the challenge then goes. */
export const POSTING_MS = MINUTE_MS / 2;
const MOST_OPEN = 200;
/** An `Accept` has this long to open the table. If its process crashes, `Accept` then works again. */
const CLAIM_MS = MINUTE_MS / 2;

/** What is left out is the server's default. */
export interface Terms {
  readonly preset?: PresetName;
  readonly pace?: Pace;
}

export interface PostedMessage {
  readonly channelId: string;
  readonly id: string;
  /** What the challenger's token calls it. */
  readonly target: string | null;
}

export interface Challenge {
  /** Also the id of its table. */
  readonly id: string;
  readonly from: Person;
  readonly to: Person;
  readonly preferences: Preferences;
  /** The language of its public message. */
  readonly locale: string;
  /** The challenger's interaction, whose token closes the message or brings their hand. */
  readonly origin: { readonly token: string; readonly expiresAt: number; readonly locale: string };
  readonly lapsesAt: number;
  /** Set until its message is known to have been posted. */
  readonly postBy?: number;
  readonly message?: PostedMessage;
  /** Until then an `Accept` is opening the table, and nothing else may answer the challenge. */
  readonly claimedUntil?: number;
}

/** A scope's open challenges, oldest first. */
export type Open = readonly Challenge[];

export type IssueRefusal =
  | { readonly reason: 'already-asked' | 'asked-by-them' }
  | { readonly reason: 'too-many'; readonly until: number };

export interface AnswerRefusal {
  readonly reason: 'closed' | 'not-yours' | 'own' | 'being-dealt';
}

/** What is open after a change, and the challenges that the change was about. */
interface Changed {
  readonly open: Open;
  readonly challenges: readonly Challenge[];
}

export type Change<Refusal> = (open: Open) => Result<Changed, Refusal>;

const closesAt = ({ lapsesAt, postBy, claimedUntil = 0 }: Challenge): number =>
  Math.max(postBy ?? lapsesAt, claimedUntil);

export const dueAt = (open: Open): number | null =>
  open.length > 0 ? Math.min(...open.map(closesAt)) : null;

export const issue =
  (challenge: Challenge): Change<IssueRefusal> =>
  (open) => {
    const { id, from, to } = challenge;
    if (open.some((one) => one.id === id)) return ok({ open, challenges: [challenge] });
    const isOpen = (asker: Person, asked: Person): boolean =>
      open.some((one) => one.from.id === asker.id && one.to.id === asked.id);
    if (isOpen(from, to)) return refuse({ reason: 'already-asked' });
    if (isOpen(to, from)) return refuse({ reason: 'asked-by-them' });
    if (open.length >= MOST_OPEN) return refuse({ reason: 'too-many', until: dueAt(open) ?? 0 });
    return ok({ open: [...open, challenge], challenges: [challenge] });
  };

export const notePosted =
  (id: string, message: PostedMessage): Change<never> =>
  (open) =>
    ok({
      open: open.map((one) => (one.id === id ? { ...one, postBy: undefined, message } : one)),
      challenges: [],
    });

function answerable(
  open: Open,
  id: string,
  userId: string,
  now: number,
): Result<Challenge, AnswerRefusal> {
  const challenge = open.find((one) => one.id === id);
  if (!challenge || now >= closesAt(challenge)) return refuse({ reason: 'closed' });
  if (userId !== challenge.to.id && userId !== challenge.from.id)
    return refuse({ reason: 'not-yours' });
  return now < (challenge.claimedUntil ?? 0) ? refuse({ reason: 'being-dealt' }) : ok(challenge);
}

const withClaim = (open: Open, id: string, claimedUntil?: number): Open =>
  open.map((one) => (one.id === id ? { ...one, claimedUntil } : one));

/** Reserves a challenge for one `Accept`. `remove` follows if its table opens, and else `release`. */
export const claim =
  (id: string, userId: string, now: number): Change<AnswerRefusal> =>
  (open) => {
    const found = answerable(open, id, userId, now);
    if (!found.ok) return found;
    if (found.value.from.id === userId) return refuse({ reason: 'own' });
    return ok({ open: withClaim(open, id, now + CLAIM_MS), challenges: [found.value] });
  };

export const release =
  (id: string): Change<never> =>
  (open) =>
    ok({ open: withClaim(open, id), challenges: [] });

const without =
  (isClosed: (challenge: Challenge) => boolean): Change<never> =>
  (open) =>
    ok({ open: open.filter((one) => !isClosed(one)), challenges: open.filter(isClosed) });

export const remove = (id: string): Change<never> => without((one) => one.id === id);

/** When the challenger declines, that withdraws the challenge. */
export const decline =
  (id: string, userId: string, now: number): Change<AnswerRefusal> =>
  (open) => {
    const found = answerable(open, id, userId, now);
    return found.ok ? remove(id)(open) : found;
  };

export const expire = (now: number): Change<never> => without((one) => now >= closesAt(one));

export const forget = (userId: string): Change<never> =>
  without(({ from, to }) => from.id === userId || to.id === userId);
