const DISCORD_EPOCH_MS = 1_420_070_400_000;
/** Clients expect 17 digits or more, even under a test clock that starts at zero. */
const SMALLEST_ID = 10n ** 16n;

/** Snowflakes from the clock and a counter: repeatable under a fake clock, new under a real one. */
export class Ids {
  readonly #now: () => number;
  #last = SMALLEST_ID;

  constructor(now: () => number) {
    this.#now = now;
  }

  next(): string {
    const stamp = BigInt(Math.floor(this.#now()) - DISCORD_EPOCH_MS) << 22n;
    this.#last = stamp > this.#last ? stamp : this.#last + 1n;
    return String(this.#last);
  }

  nextOnShard(shard: number, count: number): string {
    const id = this.next();
    const steps = (shard - shardOf(id, count) + count) % count;
    this.#last += BigInt(steps) << 22n;
    return String(this.#last);
  }
}

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}
