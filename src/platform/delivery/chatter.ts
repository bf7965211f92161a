import { LRUCache } from 'lru-cache';

/** So many messages push an earlier one off a phone's screen. */
const IDS_KEPT = 8;

/** The latest messages that others have posted in each channel. Losing them only delays a repost. */
export class Chatter {
  readonly #latest = new LRUCache<string, bigint[]>({ max: 20_000 });

  note(channelId: string, messageId: string): void {
    const ids = this.#latest.get(channelId) ?? [];
    this.#latest.set(channelId, [...ids, BigInt(messageId)].slice(-IDS_KEPT));
  }

  /** Whether so many have come after a message that it is off the screen, or `depth` have. */
  hasBuried(channelId: string, messageId: string, depth = IDS_KEPT): boolean {
    const ids = this.#latest.get(channelId) ?? [];
    return ids.filter((id) => id > BigInt(messageId)).length >= depth;
  }
}
