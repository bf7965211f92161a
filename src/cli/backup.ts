import { addressOf, parseRedisUrl } from '../platform/store/redis/url.ts';
import type { OnProgress, Outcome } from '../storage/index.ts';
import {
  backup as backUpTo,
  isUnmade,
  openDatabase,
  restore as restoreFrom,
} from '../storage/index.ts';
import type { Config } from './config.ts';
import { Problem } from './problem.ts';

/** One line that rewrites itself on a terminal, and a line for each quarter in a log. */
function showProgress(): OnProgress {
  const { stderr } = process;
  const stride = stderr.isTTY ? 1 : 25;
  let shown = 0;
  return ({ stage, done, total }) => {
    const percent = Math.floor((100 * done) / total / stride) * stride;
    if (percent === shown) return;
    shown = percent;
    const end = stderr.isTTY && done < total ? '\r' : '\n';
    stderr.write(`${stage === 'saving' ? 'Saving' : 'Restoring'}: ${percent}%${end}`);
  };
}

function nameOf({ redisUrl = '', dataDir }: Config): string {
  const redis = parseRedisUrl(redisUrl);
  return redis ? `Redis at ${addressOf(redis)}` : dataDir;
}

function itemsOf(outcome: Outcome): number {
  if (!outcome.ok) throw new Problem(outcome.message);
  return outcome.items;
}

export async function backup(config: Config, file: string): Promise<number> {
  // An empty backup of the wrong folder would pass for a good one.
  if (isUnmade(config)) {
    throw new Problem(
      `There is no store in ${config.dataDir}. Set DATA_DIR or REDIS_URL as the bot has them.`,
    );
  }
  const database = await openDatabase({ ...config, looking: true });
  try {
    const items = itemsOf(await backUpTo(database, file, showProgress()));
    console.log(`Saved ${items} items from ${nameOf(config)} to ${file}.`);
    return 0;
  } finally {
    await database.close();
  }
}

export async function restore(config: Config, file: string): Promise<number> {
  const database = await openDatabase({ ...config, restoring: true });
  try {
    if (await database.isInUse())
      throw new Problem(`A bot is running on ${nameOf(config)}. Stop it, then restore again.`);
    const items = itemsOf(await restoreFrom(database, file, showProgress()));
    console.log(`Restored ${items} items from ${file} to ${nameOf(config)}.`);
    return 0;
  } finally {
    await database.close();
  }
}
