import { LRUCache } from 'lru-cache';
import { type Clock, SECOND_MS } from '../../base/clock.ts';

/** So many messages move a public message down, which takes calls under the global rate limit. */
export const BURIED_AFTER = 8;

/** While people talk in a channel, its private messages are looked at this often. */
export const TALK_CHECK_MS = 4 * SECOND_MS;

/** The messages that others have posted in a channel, as far as this process has heard. */
export interface Chat {
  /** The latest ids, oldest first. */
  readonly ids: readonly bigint[];
  /** Messages from before this time may have gone unheard. */
  readonly heardSince: number;
}

export const chatAfter = ({ ids }: Chat, messageId: string): bigint[] =>
  ids.filter((id) => id > BigInt(messageId));

/** Keeps each channel's latest chat. Only ids are known: a message's text takes a privileged intent. */
export class Chatter {
  readonly #clock: Clock;
  readonly #latest = new LRUCache<string, bigint[]>({ max: 20_000 });
  /** By channel: the way to cancel its next check. */
  readonly #checks = new Map<string, () => void>();
  #heardSince = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  in(channelId: string): Chat {
    return { ids: this.#latest.get(channelId) ?? [], heardSince: this.#heardSince };
  }

  /** Calls `check` at once, and then at intervals until a whole one has passed without chat. */
  note(channelId: string, messageId: string, check: () => void): void {
    const { ids } = this.in(channelId);
    this.#latest.set(channelId, [...ids, BigInt(messageId)].slice(-BURIED_AFTER));
    if (!this.#checks.has(channelId)) this.#keepChecking(channelId, check);
  }

  /** A new gateway session has begun, which is not told what was said before it. */
  noteGap(): void {
    this.#heardSince = this.#clock.now();
  }

  stop(): void {
    for (const cancel of this.#checks.values()) cancel();
    this.#checks.clear();
  }

  #keepChecking(channelId: string, check: () => void): void {
    const last = this.in(channelId).ids.at(-1);
    check();
    const cancel = this.#clock.after(TALK_CHECK_MS, () => {
      this.#checks.delete(channelId);
      if (this.in(channelId).ids.at(-1) === last) check();
      else this.#keepChecking(channelId, check);
    });
    this.#checks.set(channelId, cancel);
  }
}
