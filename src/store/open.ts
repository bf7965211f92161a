import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from './database.ts';
import { EmbeddedDatabase } from './embedded/database.ts';
import { checkFormat } from './format.ts';
import { connect } from './redis/connect.ts';
import { RedisDatabase } from './redis/database.ts';

export interface StoreSettings {
  redisUrl?: string | undefined;
  dataDir: string;
  /** For `restore` alone: accepts a store in which an earlier restore was cut short. */
  restoring?: boolean;
  /** For those that only read: a new store is left unmarked. */
  looking?: boolean;
}

/** Whether opening would make a new embedded store. */
export const isUnmade = ({ redisUrl, dataDir }: StoreSettings): boolean =>
  !redisUrl && !existsSync(join(dataDir, 'data.mdb'));

/** Opens Redis when there is a URL, else the embedded store. Rejects with `StoreUnavailable`. */
export async function openDatabase(settings: StoreSettings): Promise<Database> {
  const { redisUrl, dataDir, restoring = false, looking = false } = settings;
  const database = redisUrl
    ? new RedisDatabase(await connect(redisUrl))
    : new EmbeddedDatabase(dataDir);
  try {
    await checkFormat(database, { restoring, marking: !restoring && !looking });
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
