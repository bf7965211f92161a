import { ok, refuse } from '../../base/result.ts';
import { partitionOf } from '../../base/scope.ts';
import { inherit } from '../../platform/delivery/inherit.ts';
import { readMessages, saveMessages } from '../../platform/delivery/store.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { showJob } from '../../table/model/jobs.ts';
import { humansAt, type Table } from '../../table/model/table.ts';
import { takeEnded } from '../../table/store/followers.ts';
import { tableDocument } from '../../table/store/table-document.ts';
import { channelKey, saveTable } from '../../table/store/writes.ts';
import { MAX_TABLES } from '../../table/tables.ts';
import { queueAt, SEAT_NEXT, withQueue } from './model/queue.ts';
import type { Changed, Place, QueueStore } from './model/storage.ts';

/** Holds the id of the table that has a channel's queue, also while the channel is between tables. */
const queueKey = ({ scopeId, channelId }: Place): string => `${scopeId}:queue:${channelId}`;
const queuesIndex = (scopeId: string): string => `${scopeId}:queues`;

async function tableIn(tx: Transaction, scopeId: string, key: string): Promise<Table | null> {
  const id = await tx.get(key);
  return id === null ? null : tableDocument.read(tx, { scopeId, id });
}

const occupantOf = (tx: Transaction, { scopeId, channelId }: Place): Promise<Table | null> =>
  tableIn(tx, scopeId, channelKey(scopeId, channelId));

function save(tx: Transaction, before: Table | null, table: Table, now: number): void {
  saveTable(tx, before, table, now);
  tx.put(queueKey(table), table.id);
  tx.rank(queuesIndex(table.scopeId), table.channelId, 0);
}

async function open(tx: Transaction, ended: Table, table: Table, now: number): Promise<void> {
  const players = humansAt(table).map(({ person }) => person.id);
  saveMessages(tx, showJob(table), inherit(await readMessages(tx, showJob(ended)), players, now));
  tx.put(channelKey(table.scopeId, table.channelId), table.id);
}

export function queueStore(database: Database): QueueStore {
  const within = <T>(scopeId: string, work: (tx: Transaction) => Promise<T>): Promise<T> =>
    inScope(database, scopeId, work);

  return {
    change: (place, now, change) =>
      within(place.scopeId, async (tx): Promise<Changed> => {
        const table =
          (await tableIn(tx, place.scopeId, queueKey(place))) ?? (await occupantOf(tx, place));
        if (!table) return refuse({ reason: 'no-table' });
        const queue = queueAt(table) ?? { line: [] };
        const changed = change(queue, table);
        if (!changed.ok) return changed;
        if (JSON.stringify(changed.value) === JSON.stringify(queue)) return ok(table);
        const saved = withQueue(table, changed.value);
        save(tx, table, saved, now);
        return ok(saved);
      }),

    async placesIn(scopeId) {
      const limit = 2 * MAX_TABLES;
      const entries = await database.range(partitionOf(scopeId), queuesIndex(scopeId), { limit });
      return entries.map(({ member }) => ({ scopeId, channelId: member }));
    },

    handOver: ({ scopeId, id }, now, next) =>
      within(scopeId, async (tx) => {
        const { table: ended } = (await takeEnded(tx, { kind: SEAT_NEXT, scopeId, id })) ?? {};
        if (!ended) return null;
        const occupant = await occupantOf(tx, ended);
        const table = next(ended, occupant);
        if (table) {
          if (!occupant) await open(tx, ended, table, now);
          save(tx, occupant, table, now);
        } else {
          tx.delete(queueKey(ended));
          tx.unrank(queuesIndex(scopeId), ended.channelId);
        }
        return table;
      }),
  };
}
