import { recordStore } from '../../src/store/record-store.ts';
import { tableStore } from '../../src/store/table-store.ts';
import { MemoryDatabase } from './memory-database.ts';

/** Stores for a bot, on a database that the test can look into and tamper with. */
export function inMemory() {
  const database = new MemoryDatabase();
  return {
    database,
    stores: { tableStore: tableStore(database), recordStore: recordStore(database) },
  };
}
