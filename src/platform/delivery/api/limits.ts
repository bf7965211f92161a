import { type Clock, systemClock } from '../../../base/clock.ts';
import type { Api } from './api.ts';
import { BanGuard, INVALID_LIMIT } from './ban-guard.ts';
import { GlobalQueue, type QueueOptions } from './global-queue.ts';

/** Calls a second on a bot's token, unless Discord has granted it more. */
export const GLOBAL_LIMIT = 50;

export interface LimitOptions extends Partial<Pick<QueueOptions, 'random' | 'onWait'>> {
  readonly clock?: Clock;
  /** For the whole fleet. */
  readonly globalLimit?: number;
  /** This process's share of the shards, and so of each limit. Dividing by it needs no store. */
  readonly share?: number;
}

/** Keeps one process within its part of the limits that Discord sets for a whole bot or address. */
export function withinLimits(api: Api, options: LimitOptions): Api {
  const { clock = systemClock, random = Math.random, onWait } = options;
  const { globalLimit = GLOBAL_LIMIT, share = 1 } = options;
  const guard = new BanGuard(api, { clock, random, limit: INVALID_LIMIT * share });
  return new GlobalQueue(guard.send, { clock, random, onWait, limit: globalLimit * share }).send;
}
