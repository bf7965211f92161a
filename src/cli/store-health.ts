import type { Logger } from 'pino';
import { type Clock, MINUTE_MS, SECOND_MS } from '../base/clock.ts';
import type { Database, Store } from '../platform/store/index.ts';
import { FORMAT, MARKER } from '../storage/index.ts';

// A hosted Redis counts every command against an allowance, so these checks are rare. The bot's own
// calls report a failure sooner.

const PROBE_MS = { healthy: 5 * MINUTE_MS, failing: 2 * SECOND_MS };
const MARKER_CHECK_MS = { usual: 10 * MINUTE_MS, afterFailure: 10 * SECOND_MS };

/** Tracks whether the store can take a move, and logs when it has lost its data. */
export class StoreHealth {
  /** The store, with its failures noted. */
  readonly database: Database;
  readonly #store: Store;
  readonly #log: Logger;
  readonly #clock: Clock;
  #probe: { healthy: Promise<boolean>; expiresAt: number } | undefined;
  #cancelMarkerCheck: (() => void) | undefined;
  #stopped = false;

  constructor(store: Store, log: Logger, clock: Clock) {
    this.#store = store;
    this.#log = log;
    this.#clock = clock;
    const noted = <T>(reply: Promise<T>): Promise<T> =>
      reply.catch((error: unknown) => {
        this.#probe = undefined;
        throw error;
      });
    this.database = {
      read: (...args) => noted(store.read(...args)),
      write: (...args) => noted(store.write(...args)),
      range: (...args) => noted(store.range(...args)),
      rank: (...args) => noted(store.rank(...args)),
      count: (...args) => noted(store.count(...args)),
      scan: (...args) => store.scan(...args),
      snapshot: (partition) => store.snapshot(partition),
      diagnose: () => store.diagnose(),
      close: () => {
        this.#stopped = true;
        this.#cancelMarkerCheck?.();
        return store.close();
      },
    };
    store.onReconnect(() => this.#planMarkerCheck(0));
    this.#planMarkerCheck(MARKER_CHECK_MS.usual);
  }

  /** Callers share a probe, and its result stands until it expires or a call fails. */
  async isHealthy(): Promise<boolean> {
    if (!this.#store.isConnected) {
      this.#probe = undefined;
      return false;
    }
    if (!this.#probe || this.#probe.expiresAt <= this.#clock.now()) {
      const probe = {
        expiresAt: this.#clock.now() + PROBE_MS.healthy,
        healthy: this.#store.probe().then(
          () => true,
          () => {
            probe.expiresAt = this.#clock.now() + PROBE_MS.failing;
            return false;
          },
        ),
      };
      this.#probe = probe;
    }
    return this.#probe.healthy;
  }

  #planMarkerCheck(ms: number): void {
    this.#cancelMarkerCheck?.();
    if (this.#stopped) return;
    this.#cancelMarkerCheck = this.#clock.after(ms, () =>
      this.#checkMarker().then(
        () => this.#planMarkerCheck(MARKER_CHECK_MS.usual),
        () => this.#planMarkerCheck(MARKER_CHECK_MS.afterFailure),
      ),
    );
  }

  /** The format marker is written at start-up and never removed, so without it the data is gone. */
  async #checkMarker(): Promise<void> {
    const { partition, key } = MARKER;
    const [marker] = await this.database.read(partition, [key]);
    if (marker !== null) return;
    this.#log.error(
      'Redis has come back empty: the games and records in it are lost. It restarted without persistence, evicted its keys or was flushed. Run `domino doctor`. To recover, stop the bot and run `domino restore FILE`.',
    );
    const mark = { kind: 'put', key, value: String(FORMAT) } as const;
    await this.database.write(partition, new Map([[key, null]]), [mark]);
  }
}
