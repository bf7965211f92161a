import { jobStore } from '../../src/platform/jobs/store.ts';
import type { Database } from '../../src/platform/store/database.ts';
import { settingsStore } from '../../src/table/store/settings.ts';
import { tableStore } from '../../src/table/store/tables.ts';
import { MemoryDatabase } from './memory-database.ts';

/** The core's stores, for looking into a database. */
export const storesOn = (database: Database) => ({
  tableStore: tableStore(database),
  settingsStore: settingsStore(database),
  jobStore: jobStore(database),
});

/** A database for a bot, which the test can look into and tamper with. */
export function inMemory() {
  const database = new MemoryDatabase();
  return { database, stores: storesOn(database) };
}
