import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RedisTls, Store } from '../platform/store/index.ts';
import { connect, DATA_FILE, redisDatabase } from '../platform/store/index.ts';
import { checkFormat } from './format.ts';

export interface StoreSettings {
  redisUrl?: string | undefined;
  redisTls?: RedisTls | undefined;
  dataDir: string;
  /** For `restore` alone: accepts a store in which an earlier restore was cut short. */
  restoring?: boolean;
  /** For commands that only read: a new store is left unmarked. */
  looking?: boolean;
}

/** Whether opening would make a new embedded store. */
export const isUnmade = ({ redisUrl, dataDir }: StoreSettings): boolean =>
  !redisUrl && !existsSync(join(dataDir, DATA_FILE));

/** Opens Redis when there is a URL, else the embedded store. Rejects with `StoreUnavailable`. */
export async function openDatabase(settings: StoreSettings): Promise<Store> {
  const { redisUrl, redisTls, dataDir, restoring = false, looking = false } = settings;
  const use = looking ? 'inspect' : restoring ? 'restore' : 'play';
  // LMDB is loaded only when it is used, so that Redis also works where LMDB has no binary.
  const database = redisUrl
    ? redisDatabase(await connect(redisUrl, use, redisTls))
    : await (await import('../platform/store/embedded/database.ts')).openEmbedded(dataDir, use);
  try {
    await checkFormat(database, { restoring, marking: !restoring && !looking });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
