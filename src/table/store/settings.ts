import { z } from 'zod';
import type { Database } from '../../platform/store/database.ts';
import { type Scoped, StoredDocument } from '../../platform/store/document.ts';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.ts';

/** A setting that is not stored has its default, so adding a setting needs no migration. */
const stored = new StoredDocument<Scoped, Partial<Settings>>({
  name: 'set of settings',
  key: () => 'settings',
  schema: z
    .object({ preset: z.string(), house: z.object({}), channels: z.array(z.string()) })
    .partial(),
});

export class SettingsStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async load(scopeId: string): Promise<Settings> {
    return { ...DEFAULT_SETTINGS, ...(await stored.load(this.#database, { scopeId })) };
  }

  change(scopeId: string, change: (settings: Settings) => Settings): Promise<Settings> {
    return stored.change(this.#database, { scopeId }, (settings) =>
      change({ ...DEFAULT_SETTINGS, ...settings }),
    );
  }
}
