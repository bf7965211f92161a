import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import type { StoreSettings } from '../src/storage/open.ts';
import { startRedis } from '../test/support/redis.ts';

export interface ScratchStore extends StoreSettings {
  /** The CPU time that the store has used in a process of its own. */
  cpuMs(): Promise<number>;
  remove(): Promise<void>;
}

export function redisCpuMs(info: unknown): number {
  const spent = [...String(info).matchAll(/used_cpu_(?:sys|user)(?:_children)?:(\S+)/g)];
  return spent.reduce((all, [, seconds]) => all + Number(seconds) * 1000, 0);
}

/** An empty store of each kind. */
export const STORES: Record<string, () => Promise<ScratchStore>> = {
  async Redis() {
    const redis = await startRedis();
    const client = new Redis(redis.url);
    const cpuMs = async () => redisCpuMs(await client.info('cpu'));
    return {
      redisUrl: redis.url,
      dataDir: '',
      cpuMs,
      remove: () => client.quit().then(redis.stop),
    };
  },
  async Embedded() {
    const dataDir = await mkdtemp(join(tmpdir(), 'domino-bench-'));
    return { dataDir, cpuMs: async () => 0, remove: () => rm(dataDir, { recursive: true }) };
  },
};
