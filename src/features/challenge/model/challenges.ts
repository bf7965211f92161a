import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../base/clock.ts';
import { ok, type Result, refuse } from '../../../base/result.ts';
import type { Person, Preferences } from '../../../table/model/index.ts';

// A challenge is not a table: until it is accepted it holds no channel and no seat.

/** Shorter than the life of the challenger's token, which must still be able to edit the message. */
export const LAPSE_MS = 10 * MINUTE_MS;
const AFTER_DECLINE_MS = HOUR_MS;
const PER_PAIR_A_DAY = 3;
const PER_CHALLENGER_AN_HOUR = 10;
const MOST_OPEN = 200;
const ATTEMPTS_KEPT = 1000;
/** An `Accept` has this long to open the table. If its process crashes, `Accept` then works again. */
const CLAIM_MS = MINUTE_MS / 2;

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
  /** Until then an `Accept` is opening the table, and nothing else may answer the challenge. */
  readonly claimedUntil?: number;
}

/** A challenge that has not been accepted. Only these count towards the limits. */
interface Attempt {
  readonly id: string;
  readonly fromId: string;
  readonly toId: string;
  readonly at: number;
  readonly declinedAt?: number;
}

/** A scope's challenges. */
export interface ChallengeLog {
  readonly open: readonly Challenge[];
  /** The attempts of the last day, oldest first. */
  readonly attempts: readonly Attempt[];
}

export const NO_CHALLENGES: ChallengeLog = { open: [], attempts: [] };

export type IssueRefusal =
  | { readonly reason: 'already-asked' | 'asked-by-them' }
  | { readonly reason: 'too-soon' | 'too-many'; readonly until: number };

export interface AnswerRefusal {
  readonly reason: 'closed' | 'not-yours' | 'own' | 'being-dealt';
}

/** A new log, and the challenges that the change was about. */
interface Changed {
  readonly log: ChallengeLog;
  readonly challenges: readonly Challenge[];
}

export type LogChange<Refusal> = (log: ChallengeLog) => Result<Changed, Refusal>;

const closesAt = ({ lapsesAt, claimedUntil = 0 }: Challenge): number =>
  Math.max(lapsesAt, claimedUntil);

/** When the next challenge lapses, or the oldest attempt stops counting. Null for an empty log. */
export function dueAt({ open, attempts }: ChallengeLog): number | null {
  const times = [...open.map(closesAt), ...attempts.slice(0, 1).map(({ at }) => at + DAY_MS)];
  return times.length > 0 ? Math.min(...times) : null;
}

function limitOn(log: ChallengeLog, { from, to }: Challenge, now: number): IssueRefusal | null {
  const isOpen = (asker: Person, asked: Person): boolean =>
    log.open.some((one) => one.from.id === asker.id && one.to.id === asked.id);
  if (isOpen(from, to)) return { reason: 'already-asked' };
  if (isOpen(to, from)) return { reason: 'asked-by-them' };

  const theirs = log.attempts.filter(({ fromId }) => fromId === from.id);
  const ofPair = theirs.filter(({ toId }) => toId === to.id);
  const freeAt = (attempt: Attempt | undefined, waitMs: number): number =>
    attempt ? attempt.at + waitMs : 0;
  const last = ofPair.at(-1);
  const forPair = Math.max(
    last?.declinedAt === undefined ? freeAt(last, LAPSE_MS) : last.declinedAt + AFTER_DECLINE_MS,
    freeAt(ofPair.at(-PER_PAIR_A_DAY), DAY_MS),
  );
  if (now < forPair) return { reason: 'too-soon', until: forPair };
  const forAnyone = Math.max(
    freeAt(theirs.at(-PER_CHALLENGER_AN_HOUR), HOUR_MS),
    log.open.at(-MOST_OPEN)?.lapsesAt ?? 0,
  );
  return now < forAnyone ? { reason: 'too-many', until: forAnyone } : null;
}

export const issue =
  (challenge: Challenge, now: number): LogChange<IssueRefusal> =>
  (log) => {
    const { id, from, to } = challenge;
    if (log.open.some((one) => one.id === id)) return ok({ log, challenges: [challenge] });
    const refusal = limitOn(log, challenge, now);
    if (refusal) return refuse(refusal);
    const attempts = [...log.attempts, { id, fromId: from.id, toId: to.id, at: now }];
    return ok({
      log: { open: [...log.open, challenge], attempts: attempts.slice(-ATTEMPTS_KEPT) },
      challenges: [challenge],
    });
  };

function answerable(
  log: ChallengeLog,
  id: string,
  userId: string,
  now: number,
): Result<Challenge, AnswerRefusal> {
  const challenge = log.open.find((one) => one.id === id);
  if (!challenge || now >= closesAt(challenge)) return refuse({ reason: 'closed' });
  if (userId !== challenge.to.id && userId !== challenge.from.id)
    return refuse({ reason: 'not-yours' });
  return now < (challenge.claimedUntil ?? 0) ? refuse({ reason: 'being-dealt' }) : ok(challenge);
}

const withClaim = (log: ChallengeLog, id: string, claimedUntil?: number): ChallengeLog => ({
  ...log,
  open: log.open.map((one) => (one.id === id ? { ...one, claimedUntil } : one)),
});

/** Reserves a challenge for one `Accept`. `remove` follows if its table opens, and else `release`. */
export const claim =
  (id: string, userId: string, now: number): LogChange<AnswerRefusal> =>
  (log) => {
    const found = answerable(log, id, userId, now);
    if (!found.ok) return found;
    if (found.value.from.id === userId) return refuse({ reason: 'own' });
    return ok({ log: withClaim(log, id, now + CLAIM_MS), challenges: [found.value] });
  };

export const release =
  (id: string): LogChange<never> =>
  (log) =>
    ok({ log: withClaim(log, id), challenges: [] });

/** When the challenger declines, that withdraws the challenge. */
export const decline =
  (id: string, userId: string, now: number): LogChange<AnswerRefusal> =>
  (log) => {
    const found = answerable(log, id, userId, now);
    if (!found.ok) return found;
    const attempts = log.attempts.map((one) =>
      one.id === id && one.toId === userId ? { ...one, declinedAt: now } : one,
    );
    const open = log.open.filter((one) => one.id !== id);
    return ok({ log: { open, attempts }, challenges: [found.value] });
  };

const without =
  (
    isClosed: (challenge: Challenge) => boolean,
    isDropped: (attempt: Attempt) => boolean,
  ): LogChange<never> =>
  ({ open, attempts }) =>
    ok({
      log: {
        open: open.filter((one) => !isClosed(one)),
        attempts: attempts.filter((one) => !isDropped(one)),
      },
      challenges: open.filter(isClosed),
    });

/** For a challenge that was accepted, or that nobody saw. It then counts towards no limit. */
export const remove = (id: string): LogChange<never> =>
  without(
    (one) => one.id === id,
    (one) => one.id === id,
  );

export const expire = (now: number): LogChange<never> =>
  without(
    (one) => now >= closesAt(one),
    (one) => now >= one.at + DAY_MS,
  );

export const forget = (userId: string): LogChange<never> =>
  without(
    ({ from, to }) => from.id === userId || to.id === userId,
    ({ fromId, toId }) => fromId === userId || toId === userId,
  );
