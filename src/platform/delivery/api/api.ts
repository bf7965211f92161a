import type { RawFile } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Result } from '../../../base/result.ts';

export interface Call {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly route: `/${string}`;
  /** `token` routes carry an interaction's token, and must not carry the bot's. */
  readonly by: 'token' | 'bot';
  /** For the log. */
  readonly scopeId?: string;
  readonly body?: unknown;
  readonly files?: readonly RawFile[];
  readonly query?: Readonly<Record<string, string>>;
}

/** Discord's errors, sorted by what can be done about them. */
export type Failure =
  | { readonly kind: 'limited'; readonly retryMs: number }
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
    };

export type Answer<T = unknown> = Result<T, Failure>;

/** Makes one attempt at a call, and never throws. Retrying is the caller's decision. */
export type Api = (call: Call) => Promise<Answer>;

/** Whether the same call may succeed if it is made again. */
export const isTransient = (answer: Answer): boolean =>
  !answer.ok && ['limited', 'unsure'].includes(answer.refusal.kind);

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
  if (kind) return { kind };
  if (status >= 500) return { kind: 'unsure' };
  return { kind: status === 401 || status === 403 ? 'forbidden' : 'rejected', code };
}
