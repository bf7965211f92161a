import { z } from 'zod';
import type { Database, Scoped, Transaction } from '../../platform/store/index.ts';
import { StoredDocument } from '../../platform/store/index.ts';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.ts';

/** A setting that is not stored has its default, so adding a setting needs no migration. */
const stored = new StoredDocument<Scoped, Partial<Settings>>({
  name: 'set of settings',
  key: () => 'settings',
  schema: z
    .object({ preset: z.string(), house: z.object({}), channels: z.array(z.string()) })
    .partial(),
});

const withDefaults = (some: Partial<Settings> | null): Settings => ({
  ...DEFAULT_SETTINGS,
  ...some,
});

export const readSettings = async (tx: Transaction, scope: Scoped): Promise<Settings> =>
  withDefaults(await stored.read(tx, scope));

export const writeSettings = (tx: Transaction, scope: Scoped, settings: Settings): void =>
  stored.write(tx, scope, settings);

export type SettingsStore = ReturnType<typeof settingsStore>;

export const settingsStore = (database: Database) => ({
  load: async (scopeId: string): Promise<Settings> =>
    withDefaults(await stored.load(database, { scopeId })),
  change: (scopeId: string, change: (settings: Settings) => Settings): Promise<Settings> =>
    stored.change(database, { scopeId }, (settings) => change(withDefaults(settings))),
});
