import { ok, type Result, refuse } from '../../base/result.ts';
import { isServer, partitionOf } from '../../base/scope.ts';
import { inherit, owePost, readMessages, saveMessages } from '../../platform/delivery/index.ts';
import {
  DamagedDocument,
  type Database,
  inScope,
  type Transaction,
} from '../../platform/store/index.ts';
import { humansAt, type Table, type TableRef } from '../../table/model/index.ts';
import {
  channelKey,
  MAX_TABLES,
  saveTable,
  showJob,
  tableDocument,
  takeEnded,
  withPersonal,
} from '../../table/store/index.ts';
import type { QueueChange, QueueRefusal } from './model/calls.ts';
import { hasDamagedQueue, queueAt, SEAT_NEXT, waitingAfter, withQueue } from './model/queue.ts';

/** A channel has at most one queue, which passes from table to table. */
export interface QueueRef {
  readonly scopeId: string;
  readonly channelId: string;
}

export type Changed = Result<Table, { reason: QueueRefusal }>;

/** Holds the id of the table that has a channel's queue, also while the channel is between tables. */
const queueKey = ({ scopeId, channelId }: QueueRef): string => `${scopeId}:queue:${channelId}`;
const queuesIndex = (scopeId: string): string => `${scopeId}:queues`;

async function tableIn(tx: Transaction, scopeId: string, key: string): Promise<Table | null> {
  const id = await tx.get(key);
  return id === null ? null : tableDocument.read(tx, { scopeId, id });
}

const occupantOf = (tx: Transaction, { scopeId, channelId }: QueueRef): Promise<Table | null> =>
  tableIn(tx, scopeId, channelKey(scopeId, channelId));

function reportIfDamaged(tx: Transaction, table: Table): void {
  if (hasDamagedQueue(table)) tx.report?.(new DamagedDocument('A stored queue cannot be read'));
}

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

/** A post whose id is the line's last table, and which is about the ids of those who waited. */
export const LINE_GONE = 'line-gone';

/** Only the bot's own token can post unasked, and not in a channel that it cannot reach. */
function oweLineGone(tx: Transaction, ended: Table, dueAt: number): void {
  const { scopeId, id, channelId, locale } = ended;
  const about = waitingAfter(ended).join(' ');
  if (about && isServer(scopeId) && ended.ended?.how !== 'unreachable')
    owePost(tx, { kind: LINE_GONE, scopeId, id }, { channelId, locale, about, dueAt });
}

export class QueueStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Changes a channel's queue, or begins one at its table, and gives the table that holds it. */
  change(ref: QueueRef, now: number, change: QueueChange): Promise<Changed> {
    return inScope(this.#database, ref.scopeId, async (tx): Promise<Changed> => {
      const table = (await tableIn(tx, ref.scopeId, queueKey(ref))) ?? (await occupantOf(tx, ref));
      if (!table) return refuse({ reason: 'no-table' });
      const queue = queueAt(table) ?? { line: [] };
      const changed = change(queue, table);
      if (!changed.ok) return changed;
      // A damaged queue is always written over, since it may name someone who is being forgotten.
      const isSame = JSON.stringify(changed.value) === JSON.stringify(queue);
      if (isSame && !hasDamagedQueue(table)) return ok(table);
      reportIfDamaged(tx, table);
      const saved = withQueue(table, changed.value);
      save(tx, table, saved, now);
      return ok(saved);
    });
  }

  async refsIn(scopeId: string): Promise<QueueRef[]> {
    const limit = 2 * MAX_TABLES;
    const entries = await this.#database.range(partitionOf(scopeId), queuesIndex(scopeId), {
      limit,
    });
    return entries.map(({ member }) => ({ scopeId, channelId: member }));
  }

  /**
   * Moves the queue of an ended table to the table that `next` gives, or drops it, in one write.
   * Null if there is no next table, or if this was done before.
   */
  handOver(
    { scopeId, id }: TableRef,
    now: number,
    next: (ended: Table, occupant: Table | null) => Table | null,
  ): Promise<Table | null> {
    return inScope(this.#database, scopeId, async (tx) => {
      const { table: ended } = (await takeEnded(tx, { kind: SEAT_NEXT, scopeId, id })) ?? {};
      if (!ended) return null;
      reportIfDamaged(tx, ended);
      const occupant = await occupantOf(tx, ended);
      const seated = next(ended, occupant);
      const table = seated && (await withPersonal(tx, occupant, seated));
      if (table) {
        if (!occupant) await open(tx, ended, table, now);
        save(tx, occupant, table, now);
      } else {
        tx.delete(queueKey(ended));
        tx.unrank(queuesIndex(scopeId), ended.channelId);
        oweLineGone(tx, ended, now);
      }
      return table;
    });
  }
}
