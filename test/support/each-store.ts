import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { hasRedis, type RedisServer, startRedis } from './redis.ts';

/** Runs a suite on the embedded store and on an empty Redis. It is given a getter for the URL. */
export function onEachStore(suite: (redisUrl: () => string | undefined) => void) {
  describe('on the embedded store', () => suite(() => undefined));
  describe.skipIf(!hasRedis)('on Redis', () => {
    let redis: RedisServer;
    beforeAll(async () => {
      redis = await startRedis();
    });
    beforeEach(async () => {
      await redis.call('FLUSHALL');
    });
    afterAll(() => redis.stop());
    suite(() => redis.url);
  });
}
