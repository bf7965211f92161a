import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Clock } from '../../base/clock.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import type { JobHandlers } from '../jobs/job.ts';
import type { Database } from '../store/database.ts';
import { type Scoped, StoredDocument, type UserRef } from '../store/document.ts';
import { inScope, type Transaction } from '../store/transaction.ts';
import { type Caused, COUNTS_MS, limitOn, type MentionRefusal } from './limits.ts';
import type { Notifiable } from './notifiable.ts';

const EXPIRE_MENTIONS = 'expire-mentions';

/** One person, who has another mentioned. */
export interface Pair extends Scoped {
  readonly fromId: string;
  readonly toId: string;
}

export interface Ask extends Pair {
  /** Such as the interaction's id. Asking again on the same occasion passes, and counts once. */
  readonly occasion: string;
}

const switchedOff = new StoredDocument<UserRef, true>({
  name: 'switch for invitations',
  key: ({ userId }) => `challenges-off:${userId}`,
  schema: z.literal(true),
});

/** `id` stands for the asker. */
const causedBy = new StoredDocument<Scoped & { readonly id: string }, readonly Caused[]>({
  name: 'list of mentions',
  key: ({ id }) => `mentions:${id}`,
  schema: z.array(z.object({ occasion: z.string(), pair: z.string(), at: z.number() })),
  job: {
    kind: EXPIRE_MENTIONS,
    id: ({ id }) => id,
    dueAt: ([oldest]) => (oldest ? oldest.at + COUNTS_MS : null),
  },
});

/** The lists outlast `forget-me`, which would otherwise lift the limits, so they hold hashes and no ids. */
export const hashOf = (...ids: string[]): string =>
  createHash('sha256').update(ids.join(':')).digest('hex').slice(0, 16);

const listOf = ({ scopeId, fromId }: Pair) => ({ scopeId, id: hashOf(scopeId, fromId) });
const pairOf = ({ scopeId, fromId, toId }: Pair): string => hashOf(scopeId, fromId, toId);

async function amend(
  tx: Transaction,
  list: ReturnType<typeof listOf>,
  change: (caused: readonly Caused[]) => readonly Caused[],
): Promise<void> {
  const changed = change((await causedBy.read(tx, list)) ?? []);
  causedBy.write(tx, list, changed.length > 0 ? changed : null);
}

/** Checks the switch and the limits, and counts the mention in the write that causes it. */
export async function passGate(
  tx: Transaction,
  ask: Ask,
  now: number,
): Promise<Result<Notifiable, MentionRefusal>> {
  const { scopeId, toId, occasion } = ask;
  const [isOff, stored] = await Promise.all([
    switchedOff.read(tx, { scopeId, userId: toId }),
    causedBy.read(tx, listOf(ask)),
  ]);
  if (isOff) return refuse({ reason: 'turned-off' });
  const caused = stored ?? [];
  const mention = { occasion, pair: pairOf(ask), at: now };
  if (!caused.some((one) => one.occasion === occasion && one.pair === mention.pair)) {
    const refusal = limitOn(caused, mention);
    if (refusal) return refuse(refusal);
    causedBy.write(tx, listOf(ask), [...caused, mention]);
  }
  return ok(toId as Notifiable);
}

/** A yes lifts the asker's limits for this person. A no makes the next mention wait longer. */
export function noteAnswer(
  tx: Transaction,
  asked: Pair,
  answer: 'yes' | 'no',
  now: number,
): Promise<void> {
  const pair = pairOf(asked);
  return amend(tx, listOf(asked), (caused) =>
    answer === 'yes'
      ? caused.filter((one) => one.pair !== pair)
      : caused.map((one) => (one.pair === pair ? { ...one, declinedAt: now } : one)),
  );
}

/** For a mention whose message was never posted. */
export const takeBack = (tx: Transaction, ask: Ask): Promise<void> =>
  amend(tx, listOf(ask), (caused) =>
    caused.filter(({ occasion, pair }) => occasion !== ask.occasion || pair !== pairOf(ask)),
  );

/** The gate that every mention passes which one person can cause another. */
export type Mentions = ReturnType<typeof createMentions>;

export const createMentions = (database: Database, clock: Clock) => ({
  isOff: async (scopeId: string, userId: string): Promise<boolean> =>
    (await switchedOff.load(database, { scopeId, userId })) ?? false,
  setOff: (scopeId: string, userId: string, isOff: boolean): Promise<void> =>
    inScope(database, scopeId, (tx) => switchedOff.write(tx, { scopeId, userId }, isOff || null)),

  /** Whom the message may notify: the person asked, or nobody. */
  async pass(ask: Ask): Promise<Notifiable[]> {
    const passed = await inScope(database, ask.scopeId, (tx) => passGate(tx, ask, clock.now()));
    return passed.ok ? [passed.value] : [];
  },
  noteAnswer: (asked: Pair, answer: 'yes' | 'no'): Promise<void> =>
    inScope(database, asked.scopeId, (tx) => noteAnswer(tx, asked, answer, clock.now())),
  takeBack: (ask: Ask): Promise<void> => inScope(database, ask.scopeId, (tx) => takeBack(tx, ask)),

  jobs: (): JobHandlers => ({
    [EXPIRE_MENTIONS]: {
      concurrency: 4,
      run: (job) =>
        inScope(database, job.scopeId, (tx) =>
          amend(tx, job, (caused) => caused.filter(({ at }) => clock.now() < at + COUNTS_MS)),
        ),
    },
  }),
});
