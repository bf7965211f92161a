import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ALL_PARTITIONS } from '../../src/base/scope.ts';
import type { Change, Database, Item, Store } from '../../src/platform/store/database.ts';
import { openDatabase, type StoreSettings } from '../../src/storage/open.ts';
import { startRedis } from './redis.ts';

export const ANYTHING = new Map<string, string | null>();

export const put = (key: string, value: string): Item => ({ kind: 'put', key, value });

export const rank = (index: string, member: string, score: number): Item => ({
  kind: 'rank',
  index,
  member,
  score,
});

/** This and the next two last until the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'domino-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function tempRedis(args?: string[]) {
  const redis = await startRedis(args);
  onTestFinished(() => redis.stop());
  return redis;
}

export async function open(settings: Partial<StoreSettings> = {}): Promise<Store> {
  const database = await openDatabase({ ...settings, dataDir: settings.dataDir ?? tempFolder() });
  onTestFinished(() => database.close());
  return database;
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Scans have no set order, so they are compared in this one. */
export function sorted(changes: readonly Change[]): string[] {
  return changes.map((change) => JSON.stringify(Object.entries(change).sort())).sort();
}

export function everything(database: Database): Promise<string[][]> {
  return Promise.all(ALL_PARTITIONS.map(async (n) => sorted(await collect(database.scan(n, '')))));
}
