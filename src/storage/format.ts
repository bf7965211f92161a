import { StoreUnavailable } from '../base/store-unavailable.ts';
import type { Change, Database } from '../platform/store/database.ts';
import { transact } from '../platform/store/transaction.ts';
import { migrate } from './migrations/steps.ts';

/** Goes up whenever an older release would misread what this one stores. */
export const FORMAT = 3;
/** Every format from this one on has a migration. */
const OLDEST_FORMAT = 1;

/** The document that holds the store's format, or says that a restore is under way. */
export const MARKER = { partition: 0, key: '!format' } as const;

/** Exists beside the marker until an upgrade is complete, so that the next start finishes it. */
const UPGRADING = '!upgrading';

const RESTORING = 'restoring';

export function isMarker(partition: number, change: Change): boolean {
  return partition === MARKER.partition && 'key' in change && change.key === MARKER.key;
}

export function restoringMarker(token: string): string {
  return `${RESTORING} ${token}`;
}

export function isRestoring(marker: string | null): boolean {
  return marker?.startsWith(RESTORING) ?? false;
}

const isOlder = (marker: string): boolean =>
  Number(marker) >= OLDEST_FORMAT && Number(marker) < FORMAT;

/** The format that a store is marked with. An unmarked one is new. */
export const formatOf = async (database: Database): Promise<number> =>
  Number((await database.read(MARKER.partition, [MARKER.key]))[0] ?? FORMAT);

/** Refuses a store that this release cannot safely use. `marking` also upgrades an older one. */
export async function checkFormat(
  database: Database,
  { restoring, marking }: { restoring: boolean; marking: boolean },
): Promise<void> {
  const [marker, upgrading] = await transact(database, MARKER.partition, async (tx) => {
    const [stored = null] = await tx.getMany([MARKER.key, UPGRADING]);
    if (marking && stored !== null && isOlder(stored)) tx.put(UPGRADING, stored);
    // Marked before it is upgraded, so that an older release refuses it from here on.
    if (marking && (stored === null || isOlder(stored))) tx.put(MARKER.key, String(FORMAT));
    return [stored ?? String(FORMAT), await tx.get(UPGRADING)] as const;
  });
  if (isRestoring(marker)) {
    if (restoring) return;
    throw new StoreUnavailable(
      'A restore into this store has not finished: wait for it, or run `domino restore` again.',
    );
  }
  if (Number(marker) > FORMAT) throw new StoreUnavailable(newerFormat('The store', Number(marker)));
  if (Number(marker) !== FORMAT && !isOlder(marker)) {
    throw new StoreUnavailable(
      'The store has an unknown format: check REDIS_URL or DATA_DIR, or restore a backup into an empty store.',
    );
  }
  if (!marking || upgrading === null) return;
  await migrate(database);
  await transact(database, MARKER.partition, (tx) => tx.delete(UPGRADING));
}

export function newerFormat(what: string, format: number): string {
  return `${what} has data format ${format}, and this release reads format ${FORMAT}: upgrade discord-dominoes.`;
}
