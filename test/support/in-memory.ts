import { storesOn } from '../../src/bot/stores.ts';
import { MemoryDatabase } from './memory-database.ts';

/** Stores for a bot, on a database that the test can look into and tamper with. */
export function inMemory() {
  const database = new MemoryDatabase();
  return { database, stores: storesOn(database) };
}
