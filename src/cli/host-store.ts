import type { Store } from '../platform/store/index.ts';
import { addressOf, parseRedisUrl } from '../platform/store/redis/url.ts';
import { isUnmade, isUpgraded, openDatabase } from '../storage/index.ts';
import type { Config } from './config.ts';
import { Problem } from './problem.ts';

export function storeName({ redisUrl = '', dataDir }: Config): string {
  const redis = parseRedisUrl(redisUrl);
  return redis ? `Redis at ${addressOf(redis)}` : dataDir;
}

/** Opens the store beside any running bot. It neither makes nor upgrades one. */
export async function withStore<Result>(
  config: Config,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  // Work on an empty store in the wrong folder would pass for a success.
  if (isUnmade(config)) {
    throw new Problem(
      `There is no store in ${config.dataDir}. Set DATA_DIR or REDIS_URL as the bot has them.`,
    );
  }
  const store = await openDatabase({ ...config, looking: true });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** The same, for work that understands only this release's data. */
export const withCurrentStore = <Result>(
  config: Config,
  work: (store: Store) => Promise<Result>,
): Promise<Result> =>
  withStore(config, async (store) => {
    if (await isUpgraded(store)) return work(store);
    throw new Problem(
      'The store holds an older release’s data. Start the bot once, which upgrades it.',
    );
  });

/** Checks an argument that names a user or a server. */
export function discordId(typed: string): string {
  if (/^\d{15,20}$/.test(typed)) return typed;
  throw new Problem(
    'That is not a Discord id, which is a number of about 18 digits. In Discord, turn on Developer Mode under Advanced, then right-click the user or server and copy the id.',
  );
}
