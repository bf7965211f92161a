import { LRUCache } from 'lru-cache';
import { DAY_MS, HOUR_MS } from '../base/clock.ts';
import { expiresWhenUnused } from '../base/scope.ts';
import { pastBoards } from './hall.ts';
import { settleQueue } from './settle.ts';
import type { RecordStore, Server } from './storage.ts';
import { type Membership, REMOVAL_DAYS } from './types.ts';

function changeServer(
  store: RecordStore,
  scopeId: string,
  change: (server: Server) => Server,
): Promise<Server> {
  return store.open(scopeId, async (tx) => {
    const server = change(await tx.server());
    tx.saveServer(server);
    return server;
  });
}

export async function markRemoved(store: RecordStore, scopeId: string, now: number): Promise<void> {
  await changeServer(store, scopeId, (server) => ({
    ...server,
    removedAt: server.removedAt ?? now,
  }));
}

/** A purge that has begun is finished first, so that the server never starts on half its records. */
export async function markPresent(store: RecordStore, scopeId: string): Promise<void> {
  const cancelRemoval = (server: Server): Server =>
    server.purging ? server : { ...server, removedAt: null };
  while ((await changeServer(store, scopeId, cancelRemoval)).purging) await store.purge(scopeId);
}

const REMEMBERED_SCOPES = 10_000;

/**
 * Discord never lists a server that installed the commands without the bot, so it counts as
 * removed, as a channel's scope does. Each use restarts its countdown. This reads at most once an hour for each scope.
 */
export function activityRecorder(
  store: RecordStore,
): (scopeId: string, now: number) => Promise<void> {
  const recordedAt = new LRUCache<string, number>({ max: REMEMBERED_SCOPES });
  return async (scopeId, now) => {
    if (now < (recordedAt.get(scopeId) ?? -Infinity) + HOUR_MS) return;
    recordedAt.set(scopeId, now);
    try {
      await store.open(scopeId, async (tx) => {
        const server = await tx.server();
        const expires = server.removedAt !== null || expiresWhenUnused(scopeId);
        if (expires && (server.removedAt ?? 0) < now && !server.purging)
          tx.saveServer({ ...server, removedAt: now });
      });
    } catch (error) {
      recordedAt.delete(scopeId);
      throw error;
    }
  };
}

export async function reconcile(
  store: RecordStore,
  serves: (scopeId: string) => boolean,
  present: Membership,
  now: number,
): Promise<void> {
  for await (const scopeId of store.servers()) {
    if (serves(scopeId) && !present.has(scopeId)) await markRemoved(store, scopeId, now);
  }
  for (const scopeId of present.keys()) await markPresent(store, scopeId);
}

const purgeAt = ({ removedAt }: Server): number =>
  removedAt === null ? Infinity : removedAt + REMOVAL_DAYS * DAY_MS;

async function sweepServer(store: RecordStore, scopeId: string, now: number): Promise<void> {
  await settleQueue(store, scopeId);
  const server = await store.open(scopeId, async (tx) => {
    const stored = await tx.server();
    if (now < purgeAt(stored)) return stored;
    tx.saveServer({ ...stored, purging: true });
    return { ...stored, purging: true };
  });
  if (server.purging) {
    if (!(await store.purge(scopeId))) await store.sweepAt(scopeId, now);
    return;
  }
  const done = await store.expire(scopeId, now, () =>
    store.open(scopeId, (tx) => pastBoards(store, tx, scopeId, now)),
  );
  await store.sweepAt(scopeId, done ? Math.min(now + DAY_MS, purgeAt(server)) : now);
}

/** Sweeps each server once a day. A failure in one does not stop the others. */
export async function sweep(store: RecordStore, now: number): Promise<void> {
  const failures: unknown[] = [];
  for (const scopeId of await store.due(now)) {
    await sweepServer(store, scopeId, now).catch((error: unknown) => {
      failures.push(error);
      // Requeue it last. In an outage this fails too, which ends the sweep.
      return store.sweepAt(scopeId, now);
    });
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some servers could not be swept');
}
