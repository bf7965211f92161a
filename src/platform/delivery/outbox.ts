import { type APIMessage, RESTJSONErrorCodes } from 'discord.js';
import { z } from 'zod';
import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { type Job, type JobHandler, keyOf } from '../jobs/job.ts';
import type { Platform } from '../services.ts';
import { StoredDocument } from '../store/document.ts';
import { inScope, type Transaction } from '../store/transaction.ts';
import type { Answer, Failure } from './api/api.ts';
import type { Message } from './message.ts';
import { type Attachment, postOnce, textOf, withFiles } from './payload.ts';

const RETRY_MS = 15 * SECOND_MS;

/** Discord drops a second post with the same nonce, but only for a few minutes. */
const NONCE_MS = 2 * MINUTE_MS;

/** Doubling from a minute, these tries span 17 hours. */
const MAX_REFUSALS = 10;

/** Whether the same message may still be taken without its files. A hidden channel takes neither. */
const mayBeForFiles = (failure: Failure): boolean =>
  failure.kind === 'forbidden'
    ? failure.code !== RESTJSONErrorCodes.MissingAccess
    : failure.kind === 'no-uploads' || failure.kind === 'rejected';

/** A channel message that is owed. It holds no text, so nobody's name is stored with it. */
export interface Post {
  readonly channelId: string;
  readonly locale: string;
  /** What its composer needs besides the job's id. */
  readonly about?: string;
}

export interface OwedPost extends Post {
  readonly dueAt: number;
  /** When a call was first made that may have gone through. */
  readonly triedAt?: number;
  /** How often the channel has refused it. */
  readonly refusals?: number;
}

/** `empty`: there was nothing to say. `missed`: Discord refused it, or never confirmed it. */
export type PostOutcome = 'posted' | 'empty' | 'missed' | 'no-channel';

export interface PostKind {
  readonly concurrency: number;
  /** A post that the bot has no permission for is tried again, at doubling intervals. */
  readonly awaitsPermission?: boolean;
  /** Called for each attempt. Null if there is nothing to say any more. */
  compose(job: Job, post: Post): Promise<Message | null>;
  /** Runs in the write that takes the post out of the outbox. */
  onFinish?(tx: Transaction, job: Job, outcome: PostOutcome, post: Post): Promise<void>;
  /** Runs in the same write, if Discord has confirmed the message. */
  onPosted?(tx: Transaction, job: Job, post: Post, messageId: string): Promise<void>;
}

const owedPost = (kind: string): StoredDocument<Job, OwedPost> =>
  new StoredDocument({
    name: 'post',
    key: ({ id }) => `outbox:${kind}:${id}`,
    schema: z.object({ channelId: z.string(), locale: z.string(), dueAt: z.number() }),
    job: { kind, id: ({ id }) => id, dueAt: ({ dueAt }) => dueAt },
  });

/**
 * Stores a post with the change that causes it. Null withdraws it. The job's kind names its
 * `PostKind`. The nonce is made from the job, so two posts of a kind must not share an id.
 */
export const owePost = (tx: Transaction, job: Job, post: OwedPost | null): void =>
  owedPost(job.kind).write(tx, job, post);

type OutboxOptions = Pick<Platform, 'database' | 'api' | 'attach' | 'clock'>;

export type Outbox = ReturnType<typeof createOutbox>;

/**
 * Posts messages at most once. A post that may have gone through is tried again only while its nonce
 * holds, since a missing message is better than two.
 */
export function createOutbox({ database, api, attach, clock }: OutboxOptions) {
  async function run(job: Job, kind: PostKind): Promise<void> {
    const { compose, onFinish, onPosted, awaitsPermission } = kind;
    const document = owedPost(job.kind);
    const amend = (change: (post: OwedPost) => Partial<OwedPost>): Promise<OwedPost | null> =>
      document.change(database, job, (post) => post && { ...post, ...change(post) });
    const stored = await document.load(database, job);
    const finish = (outcome: PostOutcome, messageId?: string): Promise<void> =>
      inScope(database, job.scopeId, async (tx) => {
        const isOwed = (await document.read(tx, job)) !== null;
        document.write(tx, job, null);
        if (!stored || !isOwed) return;
        await onFinish?.(tx, job, outcome, stored);
        if (messageId) await onPosted?.(tx, job, stored, messageId);
      });

    const message = stored && (await compose(job, stored));
    if (!message) return finish('empty');
    const files = (await attach(message, 'public')) ?? [];

    // The attempt is noted only now, so that a crash while painting does not start the nonce's time.
    const now = clock.now();
    const post = await amend(({ triedAt = now }) => ({ triedAt, dueAt: now + RETRY_MS }));
    if (!post) return;
    if (clock.now() - (post.triedAt ?? now) > NONCE_MS) return finish('missed');

    const sent = await send(job, post, message, files);
    if (sent.ok) return finish('posted', (sent.value as APIMessage).id);
    const failure = sent.refusal;
    if (failure.kind === 'unsure') return;
    const { refusals = 0 } = post;
    const waits = awaitsPermission && failure.kind === 'forbidden' && refusals < MAX_REFUSALS;
    if (failure.kind !== 'limited' && !waits)
      return finish(failure.kind === 'no-channel' ? 'no-channel' : 'missed');
    // Nothing was posted, so a first attempt that ends here does not start the nonce's time.
    await amend(({ triedAt }) => ({
      triedAt: triedAt === now ? undefined : triedAt,
      ...(failure.kind === 'limited'
        ? { dueAt: clock.now() + failure.retryMs }
        : { dueAt: clock.now() + MINUTE_MS * 2 ** refusals, refusals: refusals + 1 }),
    }));
  }

  /** A channel that refuses the files gets the text alone. */
  async function send(
    job: Job,
    post: Post,
    message: Message,
    files: Attachment[],
  ): Promise<Answer> {
    const payload = files.length > 0 ? withFiles(textOf(message), files) : textOf(message);
    const call = postOnce(post.channelId, payload, keyOf(job));
    const sent = await api({ ...call, urgency: 'background', scopeId: job.scopeId });
    const isRefused = !sent.ok && mayBeForFiles(sent.refusal);
    return isRefused && files.length > 0 ? send(job, post, message, []) : sent;
  }

  return {
    handler: (kind: PostKind): JobHandler => ({
      concurrency: kind.concurrency,
      run: (job) => run(job, kind),
    }),
  };
}
