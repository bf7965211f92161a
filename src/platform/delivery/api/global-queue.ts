import { type Clock, MINUTE_MS, SECOND_MS } from '../../../base/clock.ts';
import { refuse } from '../../../base/result.ts';
import { type Answer, type Api, type Call, URGENCIES, type Urgency } from './api.ts';

/** Calls are sent evenly at this share of the limit, since uneven delays bunch them up on the way. */
const PACE = 0.8;
/** After a pause, this share of a second's limit may go at once. */
const BURST = 0.1;
/** A global 429 halves the pace, down to this share of it. The full pace is back within a minute. */
const SLOWEST = 1 / 16;
const RECOVERY_MS = MINUTE_MS;

/** Nobody retries an answer. Other calls are owed in the store, and go stale while they wait here. */
const patienceMs = (urgency: Urgency): number => (urgency === 'answer' ? MINUTE_MS : 8 * SECOND_MS);

export interface QueueOptions {
  readonly clock: Pick<Clock, 'now' | 'after'>;
  /** This process's part of the global limit, in calls a second. */
  readonly limit: number;
  /** From 0 to 1. */
  readonly random: () => number;
  /** Hears how long each call has waited, as it leaves the queue. */
  readonly onWait?: (urgency: Urgency, ms: number) => void;
}

interface Waiting {
  readonly call: Call;
  readonly urgency: Urgency;
  readonly since: number;
  readonly settle: (answer: Answer) => void;
}

/**
 * Keeps calls on the bot's token under the global limit, the most urgent first. One that would wait
 * too long is refused as `limited`, with a random time for its retry, so that retries do not bunch up.
 */
export class GlobalQueue {
  readonly #api: Api;
  readonly #options: QueueOptions;
  /** The most urgent first, and then the oldest. */
  #waiting: Waiting[] = [];
  /** When the calls that have been sent would all have gone, at an even pace. */
  #pacedUntil = -Infinity;
  #pausedUntil = -Infinity;
  #slowed = { to: 1, at: 0 };
  #cancelTimer = (): void => {};

  constructor(api: Api, options: QueueOptions) {
    this.#api = api;
    this.#options = options;
  }

  readonly send: Api = (call) => {
    // Discord exempts interaction routes from the global limit.
    if (call.by === 'token') return this.#api(call);
    const { urgency = 'answer' } = call;
    return new Promise((settle) =>
      this.#add({ call, urgency, since: this.#options.clock.now(), settle }),
    );
  };

  #add(added: Waiting): void {
    const rank = ({ urgency }: Waiting): number => URGENCIES.indexOf(urgency);
    const before = this.#waiting.findLastIndex(
      (other) => (rank(other) - rank(added) || other.since - added.since) <= 0,
    );
    this.#waiting.splice(before + 1, 0, added);
    this.#advance();
  }

  #advance(): void {
    const { clock } = this.#options;
    const now = clock.now();
    while (this.#nextAt <= now) {
      const next = this.#waiting.shift();
      if (!next) break;
      this.#pacedUntil = Math.max(this.#pacedUntil, now) + this.#gapMs;
      void this.#attempt(next);
    }
    this.#refuseOverdue(now);
    this.#cancelTimer();
    if (this.#waiting.length > 0)
      this.#cancelTimer = clock.after(Math.ceil(this.#nextAt - now), () => this.#advance());
  }

  /** Refuses each call as soon as it is clear that its turn would come too late. */
  #refuseOverdue(now: number): void {
    const { random, onWait } = this.#options;
    const gapMs = this.#gapMs;
    let turnAt = this.#nextAt;
    this.#waiting = this.#waiting.filter(({ urgency, since, settle }) => {
      if (turnAt - since <= patienceMs(urgency)) {
        turnAt += gapMs;
        return true;
      }
      onWait?.(urgency, now - since);
      const retryMs = Math.ceil(turnAt - now + random() * 2 * patienceMs(urgency));
      settle(refuse({ kind: 'limited', retryMs }));
      return false;
    });
  }

  async #attempt(waiting: Waiting): Promise<void> {
    const { clock, onWait } = this.#options;
    onWait?.(waiting.urgency, clock.now() - waiting.since);
    const answer = await this.#api(waiting.call);
    const failure = answer.ok ? undefined : answer.refusal;
    if (failure?.kind !== 'limited' || failure.scope !== 'global') return waiting.settle(answer);
    this.#slowDown(failure.retryMs);
    this.#add(waiting);
  }

  /** Another process is using this one's part of the limit, so the two must not resume together. */
  #slowDown(waitMs: number): void {
    const { clock, random } = this.#options;
    const now = clock.now();
    // The other calls that were in flight meet the same limit, and count as one with the first.
    if (now >= this.#pausedUntil)
      this.#slowed = { to: Math.max(SLOWEST, this.#speed / 2), at: now };
    this.#pausedUntil = Math.max(this.#pausedUntil, now + waitMs + random() * SECOND_MS);
  }

  get #speed(): number {
    const { to, at } = this.#slowed;
    return Math.min(1, to + (this.#options.clock.now() - at) / RECOVERY_MS);
  }

  get #gapMs(): number {
    return SECOND_MS / (this.#options.limit * PACE * this.#speed);
  }

  get #nextAt(): number {
    return Math.max(this.#pausedUntil, this.#pacedUntil - (BURST / PACE) * SECOND_MS);
  }
}
