import { type Clock, MINUTE_MS } from '../../../base/clock.ts';
import { refuse } from '../../../base/result.ts';
import type { Answer, Api, Ban, Call, Failure } from './api.ts';
import { bucketOf } from './buckets.ts';

/** Discord bans an address after so many answers of 401, 403 or 429 within the window. */
export const INVALID_LIMIT = 10_000;
const WINDOW_MS = 10 * MINUTE_MS;
/** At these shares of the limit, calls stop for the scopes that cause the refusals, and then for all. */
const HOLD_AT = 0.25;
const STOP_AT = 0.5;
/** A scope with fewer refusals in the window is not their cause. */
const CAUSE_AT = 20;

/** Few limits of a route last longer, so this many long ones in a row are a ban of the address. */
const LONG_MS = MINUTE_MS;
const LONG_IN_A_ROW = 3;
/** Retries are spread over this time after a ban. */
const SPREAD_MS = MINUTE_MS / 2;

export interface GuardOptions {
  readonly clock: Pick<Clock, 'now'>;
  /** This process's part of `INVALID_LIMIT`. */
  readonly limit: number;
  /** From 0 to 1. */
  readonly random: () => number;
}

const isFirstResponse = ({ route }: Call): boolean => route.startsWith('/interactions/');

const sourceOf = (call: Call): string => `${call.by} ${call.scopeId ?? bucketOf(call)}`;

/** Makes no call while Discord bans the host's address, or when more refusals could lead to that. */
export class BanGuard {
  readonly #api: Api;
  readonly #options: GuardOptions;
  /** The invalid requests within the window, oldest first. */
  readonly #invalid: { readonly at: number; readonly source: string }[] = [];
  /** The buckets that have had a long 429 since Discord last gave any other answer. */
  readonly #longLimits = new Set<string>();
  #ban: { readonly cause: Ban['cause']; readonly until: number } | undefined;

  constructor(api: Api, options: GuardOptions) {
    this.#api = api;
    this.#options = options;
  }

  readonly send: Api = async (call) => {
    const held = this.#banned() ?? this.#held(call);
    if (held) return refuse(held);
    const answer = await this.#api(call);
    this.#note(call, answer);
    if (answer.ok) return answer;
    const banned = this.#banned();
    // Only a 429 is known to have done nothing, so other failures keep their kind.
    return banned && answer.refusal.kind === 'limited'
      ? refuse({ ...banned, isInvalid: answer.refusal.isInvalid })
      : answer;
  };

  #banned(): Failure | undefined {
    const ms = (this.#ban?.until ?? 0) - this.#options.clock.now();
    if (!this.#ban || ms <= 0) return undefined;
    return { ...this.#limited(ms), ban: { cause: this.#ban.cause, ms } };
  }

  #held(call: Call): Failure | undefined {
    const { clock, limit } = this.#options;
    const now = clock.now();
    while ((this.#invalid[0]?.at ?? now) <= now - WINDOW_MS) this.#invalid.shift();
    if (this.#invalid.length < limit * HOLD_AT || isFirstResponse(call)) return undefined;
    const source = sourceOf(call);
    const decisive = this.#invalid.filter((one) => one.source === source).at(-CAUSE_AT);
    return decisive && this.#limited(decisive.at + WINDOW_MS - now);
  }

  #limited(ms: number): Extract<Failure, { kind: 'limited' }> {
    return { kind: 'limited', retryMs: Math.ceil(ms + this.#options.random() * SPREAD_MS) };
  }

  #note(call: Call, answer: Answer): void {
    const failure = answer.ok ? undefined : answer.refusal;
    if (failure?.isInvalid) this.#count(call);
    if (failure?.kind !== 'limited') this.#longLimits.clear();
    else if (failure.isInvalid && failure.retryMs > LONG_MS) {
      this.#longLimits.add(bucketOf(call));
      // A first response has no rate limit, and no token has a global one.
      const isCertain =
        isFirstResponse(call) || (call.by === 'token' && failure.scope === 'global');
      if (isCertain || this.#longLimits.size >= LONG_IN_A_ROW)
        this.#stop('address', this.#options.clock.now() + failure.retryMs);
    }
  }

  #count(call: Call): void {
    const { clock, limit } = this.#options;
    this.#invalid.push({ at: clock.now(), source: sourceOf(call) });
    if (this.#invalid.length < limit * STOP_AT) return;
    const newestToExpire = this.#invalid.at(-Math.ceil(limit * HOLD_AT));
    this.#stop('invalid-requests', (newestToExpire?.at ?? 0) + WINDOW_MS);
  }

  #stop(cause: Ban['cause'], until: number): void {
    if (until > (this.#ban?.until ?? 0)) this.#ban = { cause, until };
    this.#longLimits.clear();
  }
}
