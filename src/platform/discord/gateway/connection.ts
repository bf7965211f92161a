import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayOpcodes, type GatewaySendPayload, type WebSocketShard } from 'discord.js';
import { SECOND_MS } from '../../../base/clock.ts';
import type { Connection } from '../../jobs/uptime.ts';

/** A connection that was heard this recently is taken to be alive. */
const RECENT_MS = 2 * SECOND_MS;
const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const LOOK_EVERY_MS = 10;

type Send = (payload: GatewaySendPayload) => Promise<void>;

/**
 * Knows when a shard last heard from Discord. The library notices a silent connection only after two
 * heartbeats, some 80 s, so before a player is timed out this sends a heartbeat of its own.
 */
export class ShardConnection implements Connection {
  readonly #shard: () => WebSocketShard | undefined;
  readonly #send: Send;
  #heardAt = performance.now();
  #lastAck = 0;
  #sequence: number | null = null;
  #probe: Promise<boolean> | undefined;

  constructor(shard: () => WebSocketShard | undefined, send: Send) {
    this.#send = send;
    this.#shard = shard;
  }

  noteDispatch(sequence: number): void {
    this.#heardAt = performance.now();
    this.#sequence = sequence;
  }

  silentMs(): number {
    const ageMs = this.#takeAck() ? Date.now() - this.#lastAck : -1;
    // The library notes an acknowledgement by the host's clock. If that has stepped since, a
    // time in the future is ignored, and one that looks too old only causes a heartbeat.
    if (ageMs >= 0) this.#heardAt = Math.max(this.#heardAt, performance.now() - ageMs);
    return Math.round(performance.now() - this.#heardAt);
  }

  async isAlive(): Promise<boolean> {
    if (this.silentMs() < RECENT_MS) return true;
    this.#probe ??= this.#sendHeartbeat().finally(() => {
      this.#probe = undefined;
    });
    return this.#probe;
  }

  /** Whether a heartbeat was acknowledged since the last call. The library has no event for that. */
  #takeAck(): boolean {
    const { lastPingTimestamp = 0, ping = 0 } = this.#shard() ?? {};
    const before = this.#lastAck;
    this.#lastAck = lastPingTimestamp + ping;
    return this.#lastAck > 0 && this.#lastAck !== before;
  }

  async #sendHeartbeat(): Promise<boolean> {
    const sentAt = performance.now();
    try {
      await this.#send({ op: GatewayOpcodes.Heartbeat, d: this.#sequence });
    } catch {
      // The shard is reconnecting.
      return false;
    }
    while (performance.now() - sentAt < ANSWER_WITHIN_MS) {
      await sleep(LOOK_EVERY_MS);
      if (this.silentMs() <= performance.now() - sentAt + LOOK_EVERY_MS) return true;
    }
    return false;
  }
}
