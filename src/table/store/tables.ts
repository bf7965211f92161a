import { sum } from '../../base/list.ts';
import { ALL_PARTITIONS, partitionOf } from '../../base/scope.ts';
import { isDeliveryOwed } from '../../platform/delivery/store.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { isFormat1, upgradeTable } from '../../storage/migrations/format-1.ts';
import { deadlineJob, showJob } from '../model/jobs.ts';
import { DEFAULT_SETTINGS, type Settings } from '../model/settings.ts';
import type { TableStore } from '../model/storage.ts';
import { placeTakenBy, type Table, type TableRef } from '../model/table.ts';
import { MAX_TABLES } from '../tables.ts';
import { parseTable } from './format.ts';
import { channelKey, LIVE, removeTable, saveTable, tableKey, tablesIndex } from './writes.ts';

const settingsKey = (scopeId: string): string => `${scopeId}:settings`;

const readSettings = (text?: string | null): Settings => ({
  ...DEFAULT_SETTINGS,
  ...(JSON.parse(text ?? '{}') as Partial<Settings>),
});

/** Where deployments overlap, the old release can still open a table after the store's upgrade. */
export async function readTable(tx: Transaction, ref: TableRef): Promise<Table | null> {
  if (isFormat1(await tx.get(tableKey(ref)))) await upgradeTable(tx, ref);
  const text = await tx.get(tableKey(ref));
  return text === null ? null : parseTable(text);
}

export function tableStore(database: Database): TableStore {
  const within = <T>(scopeId: string, work: (tx: Transaction) => Promise<T> | T): Promise<T> =>
    inScope(database, scopeId, work);
  const read = async (scopeId: string, key: string): Promise<string | null> =>
    (await database.read(partitionOf(scopeId), [key]))[0] ?? null;

  return {
    create: (table, now) =>
      within(table.scopeId, async (tx) => {
        const channel = channelKey(table.scopeId, placeTakenBy(table));
        const [occupant, existing] = await tx.getMany([channel, tableKey(table)]);
        if (existing || occupant) return existing ? table.id : (occupant ?? '');
        tx.put(channel, table.id);
        saveTable(tx, null, table, now);
        return table.id;
      }),

    load: (ref) => within(ref.scopeId, (tx) => readTable(tx, ref)),

    update: (ref, now, decide) =>
      within(ref.scopeId, async (tx) => {
        const before = await readTable(tx, ref);
        const { answer, save, wakeAt } = decide(before);
        if (save) saveTable(tx, before, save, now);
        else if (wakeAt === null) removeJob(tx, deadlineJob(ref));
        else if (wakeAt !== undefined) scheduleJob(tx, deadlineJob(ref), wakeAt);
        return answer;
      }),

    removeEnded: (ref, retryAt, keepUnshown) =>
      within(ref.scopeId, async (tx) => {
        const table = await readTable(tx, ref);
        if (table?.followers?.length || (keepUnshown && (await isDeliveryOwed(tx, showJob(ref)))))
          scheduleJob(tx, deadlineJob(ref), retryAt);
        else removeTable(tx, ref, table);
      }),

    async discard(ref, channelId) {
      // Its players cannot be read from it, so the scope's indexes are searched.
      const indexes: string[] = [];
      for await (const item of database.scan(partitionOf(ref.scopeId), tablesIndex(ref.scopeId))) {
        if (item.kind === 'rank' && item.member === ref.id) indexes.push(item.index);
      }
      await within(ref.scopeId, async (tx) => {
        const channel = channelKey(ref.scopeId, channelId);
        if ((await tx.get(channel)) === ref.id) tx.delete(channel);
        for (const index of indexes) tx.unrank(index, ref.id);
        removeTable(tx, ref, null);
      });
    },

    idAt: (scopeId, channelId) => read(scopeId, channelKey(scopeId, channelId)),

    async idsIn(scopeId, userId) {
      const index = tablesIndex(scopeId, userId);
      const entries = await database.range(partitionOf(scopeId), index, { limit: 2 * MAX_TABLES });
      return entries.map((entry) => entry.member);
    },

    countIn: (scopeId) => database.count(partitionOf(scopeId), tablesIndex(scopeId)),

    countAll: async () =>
      sum(await Promise.all(ALL_PARTITIONS.map((partition) => database.count(partition, LIVE)))),

    settings: async (scopeId) => readSettings(await read(scopeId, settingsKey(scopeId))),

    changeSettings: (scopeId, change) =>
      within(scopeId, async (tx) => {
        const settings = change(readSettings(await tx.get(settingsKey(scopeId))));
        tx.put(settingsKey(scopeId), JSON.stringify(settings));
        return settings;
      }),
  };
}
