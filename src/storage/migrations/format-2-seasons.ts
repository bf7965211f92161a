import { scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import { parseJson } from '../../platform/store/json.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { transact } from '../../platform/store/transaction.ts';
import { type OldPost, owe } from './format-2-posts.ts';

// Format 2 kept the monthly schedule in the server's entry, and season announcements outside the outbox.

async function moveSchedule(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const stored = parseJson((await tx.get(key)) ?? '') as { monthly?: object } | undefined;
  if (!stored?.monthly) return;
  const { monthly, ...server } = stored;
  tx.put(key, JSON.stringify(server));
  tx.put(`${scopeId}:monthly-seasons`, JSON.stringify(monthly));
}

async function moveAnnouncement(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const old = parseJson((await tx.get(key)) ?? '') as (OldPost & { channelId: string }) | undefined;
  tx.delete(key);
  const job = { kind: 'announce-season', scopeId, id: key.slice(key.lastIndexOf(':') + 1) };
  if (old) owe(tx, job, old, { channelId: old.channelId, dueAt: 0 });
}

/** Ranking the boards again may have changed the champion. */
async function oweRoleChange(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const role = parseJson((await tx.get(key)) ?? '') as { edition: number } | undefined;
  if (!role) return;
  tx.put(key, JSON.stringify({ ...role, edition: role.edition + 1 }));
  scheduleJob(tx, { kind: 'move-role', scopeId, id: '0' }, 0);
}

const CHANGES = new Map([
  ['server', moveSchedule],
  ['season-announcement', moveAnnouncement],
  ['champion-role', oweRoleChange],
]);

export async function moveSeasons(database: Database, partition: number): Promise<void> {
  const changes: ((tx: Transaction) => Promise<void>)[] = [];
  for await (const item of database.scan(partition, '')) {
    if (item.kind !== 'put') continue;
    const [scopeId = '', name = ''] = item.key.split(':');
    const change = CHANGES.get(name);
    if (!change || (name === 'server' && !item.value.includes('"monthly"'))) continue;
    changes.push((tx) => change(tx, scopeId, item.key));
  }
  for (const change of changes) await transact(database, partition, change);
}
