import type { RawFile } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Result } from '../../../base/result.ts';

/**
 * How much a player waits for a call, most first: the `answer` to their own press, a `post` that a game
 * cannot do without, an `edit` of what their hand also shows, and `background` work such as deleting.
 */
export const URGENCIES = ['answer', 'post', 'edit', 'background'] as const;
export type Urgency = (typeof URGENCIES)[number];

export interface Call {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly route: `/${string}`;
  /** `token` routes carry an interaction's token, and must not carry the bot's. */
  readonly by: 'token' | 'bot';
  /** Its place in the queue for the bot's token. `answer` unless given. */
  readonly urgency?: Urgency;
  /** For the log, and to tell where refusals come from. */
  readonly scopeId?: string;
  readonly body?: unknown;
  readonly files?: readonly RawFile[];
  readonly query?: Readonly<Record<string, string>>;
}

export type LimitScope = 'user' | 'global' | 'shared';

/** A time in which no call at all is made. */
export interface Ban {
  /** Discord has banned the host's `address`, or would soon do so for its `invalid-requests`. */
  readonly cause: 'address' | 'invalid-requests';
  /** The time that is left. */
  readonly ms: number;
}

/** Discord's errors, sorted by what can be done about them. */
export type Failure = {
  /** Discord counts this answer towards a ban of the host's address. */
  readonly isInvalid?: boolean;
} & (
  | {
      readonly kind: 'limited';
      readonly retryMs: number;
      /** Which kind of limit Discord's 429 named. Unset if the call was held back instead. */
      readonly scope?: LimitScope;
      readonly ban?: Ban;
    }
  | {
      readonly kind:
        | 'already-answered'
        /** A timeout or a server error: the call may have been carried out, or may yet be. */
        | 'unsure'
        | 'dead-token'
        | 'no-message'
        | 'no-channel'
        | 'archived'
        | 'forbidden'
        | 'no-uploads'
        | 'no-follow-ups'
        /** Discord will never take this content. */
        | 'rejected';
      /** For the log: Discord's own explanation, or `timeout`. */
      readonly detail?: string;
      /** Discord's error code, where the kind does not tell it. */
      readonly code?: number;
    }
);

export type Answer<T = unknown> = Result<T, Failure>;

/** Makes one attempt at a call, once the global limit allows, and never throws. Retrying is the caller's decision. */
export type Api = (call: Call) => Promise<Answer>;

/** Whether the same call may succeed if it is made again. */
export const isTransient = (answer: Answer): boolean =>
  !answer.ok && ['limited', 'unsure'].includes(answer.refusal.kind);

export const banIn = (answer: Answer): Ban | undefined =>
  !answer.ok && answer.refusal.kind === 'limited' ? answer.refusal.ban : undefined;

const KINDS: Partial<Record<number, Exclude<Failure['kind'], 'limited'>>> = {
  [Code.InteractionHasAlreadyBeenAcknowledged]: 'already-answered',
  [Code.UnknownInteraction]: 'dead-token',
  [Code.UnknownWebhook]: 'dead-token',
  [Code.InvalidWebhookToken]: 'dead-token',
  [Code.UnknownMessage]: 'no-message',
  [Code.UnknownChannel]: 'no-channel',
  [Code.UnknownGuild]: 'no-channel',
  [Code.InvalidActionOnArchivedThread]: 'archived',
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild]: 'no-uploads',
  [Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages]: 'no-follow-ups',
};

export function failureOf(status: number, code: number | undefined): Failure {
  const kind = code === undefined ? undefined : KINDS[code];
  const isInvalid = status === 401 || status === 403;
  if (kind) return { kind, isInvalid };
  if (status >= 500) return { kind: 'unsure' };
  return { kind: isInvalid ? 'forbidden' : 'rejected', code, isInvalid };
}

/** A rate limit that names no wait must not turn into a tight loop. */
const LEAST_WAIT_MS = 250;

/** A 429, or without a scope a call that was held back so as not to get one. */
export const limited = (waitMs: number, scope?: LimitScope): Failure => ({
  kind: 'limited',
  retryMs: Math.max(waitMs, LEAST_WAIT_MS),
  ...(scope && { scope, isInvalid: scope !== 'shared' }),
});
