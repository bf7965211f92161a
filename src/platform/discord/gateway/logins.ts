import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
} from 'discord.js';
import { DAY_MS, SECOND_MS } from '../../../base/clock.ts';

/** Each shard that connects afresh uses one of a daily allowance. Discord resets the token of a bot that uses all. */
export interface Logins {
  readonly left: number;
  readonly resetMs: number;
}

/** `kept` logins are never used. `spread` more are released evenly until the allowance is renewed. */
export const RESERVE = { kept: 100, spread: 400 };
const ASK_AGAIN_MS = 5 * SECOND_MS;

export const loginsOf = ({ session_start_limit: limit }: APIGatewayBotInfo): Logins => ({
  left: limit.remaining,
  resetMs: limit.reset_after,
});

/**
 * How long so many shards must wait to log in. It depends only on Discord's own count, so it holds
 * across restarts and processes.
 */
export function loginWaitMs({ left, resetMs }: Logins, shards: number): number {
  const spare = left - shards - RESERVE.kept;
  if (spare < 0) return Math.max(resetMs, ASK_AGAIN_MS);
  const waitMs = resetMs - (spare / RESERVE.spread) * DAY_MS;
  return waitMs > 0 && spare < RESERVE.spread ? Math.max(Math.ceil(waitMs), SECOND_MS) : 0;
}

export type OnLoginWait = (logins: Logins, waitMs: number) => void;

interface GatewayInfoSource {
  fetchGatewayInformation(force?: boolean): Promise<APIGatewayBotInfo>;
}

/** Keeps the reserve when a shard loses its session. Its first login was checked at the start. */
export async function reserveThrottler(
  source: GatewayInfoSource,
  onWait: OnLoginWait,
): Promise<IIdentifyThrottler> {
  const { session_start_limit: limit } = await source.fetchGatewayInformation();
  const spacing = new SimpleIdentifyThrottler(limit.max_concurrency);
  const loggedIn = new Set<number>();

  async function waitMs(): Promise<number> {
    try {
      const logins = loginsOf(await source.fetchGatewayInformation(true));
      const ms = loginWaitMs(logins, 1);
      if (ms > 0) onWait(logins, ms);
      return ms;
    } catch (error) {
      const { status, retryAfter = ASK_AGAIN_MS } = error as Partial<Record<string, number>>;
      // The gateway refuses a dead token too, which ends the process with an explanation.
      return status === 401 ? 0 : retryAfter;
    }
  }

  return {
    async waitForIdentify(shard, signal) {
      if (loggedIn.has(shard))
        for (let ms = await waitMs(); ms > 0; ms = await waitMs())
          await sleep(ms, null, { signal });
      await spacing.waitForIdentify(shard, signal);
      // The library would go on to identify on a connection that has closed meanwhile.
      signal.throwIfAborted();
      loggedIn.add(shard);
    },
  };
}
