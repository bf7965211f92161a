import { ALL_PARTITIONS } from '../base/scope.ts';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { type Change, type Database, transact } from '../platform/store/index.ts';
import { replaceZeroScores } from './migrations/format-1-scores.ts';
import { upgradeFormat1Tables } from './migrations/format-1-tables.ts';
import { reshapeDocuments } from './migrations/format-2-documents.ts';
import { moveOwedWork } from './migrations/format-2-posts.ts';
import { upgradeRecords } from './migrations/format-2-records.ts';
import { markAbsentees } from './migrations/format-3-away.ts';
import { buildLifetimes } from './migrations/format-3-lifetimes.ts';

/** Goes up whenever an older release would misread what this one stores. */
export const FORMAT = 4;
/** Every format from this one on has a migration. */
const OLDEST_FORMAT = 1;

/** The document that holds the store's format, or says that a restore is under way. */
export const MARKER = { partition: 0, key: '!format' } as const;

/** Holds the old format until an upgrade is complete, so that the next start finishes it. */
const UPGRADING = '!upgrading';

const RESTORING = 'restoring';

export const isMarker = (partition: number, change: Change): boolean =>
  partition === MARKER.partition && 'key' in change && change.key === MARKER.key;

export const restoringMarker = (token: string): string => `${RESTORING} ${token}`;

export const isRestoring = (marker: string | null): boolean =>
  marker?.startsWith(RESTORING) ?? false;

const isOlder = (marker: string): boolean =>
  Number(marker) >= OLDEST_FORMAT && Number(marker) < FORMAT;

/** The format that a store is marked with. An unmarked one is new. */
export const formatOf = async (database: Database): Promise<number> =>
  Number((await database.read(MARKER.partition, [MARKER.key]))[0] ?? FORMAT);

type Step = (database: Database, partition: number) => Promise<void>;

/**
 * Each runs, in order, on every partition of a store that is older than its format. A step may be
 * interrupted, repeated or run by several processes, and must leave a damaged document as it is.
 */
const STEPS: readonly (readonly [format: number, Step])[] = [
  [3, upgradeFormat1Tables],
  [3, reshapeDocuments],
  [3, replaceZeroScores],
  [3, upgradeRecords],
  [3, moveOwedWork],
  [4, markAbsentees],
  [4, buildLifetimes],
];

export async function migrate(database: Database, from = OLDEST_FORMAT): Promise<void> {
  for (const [, step] of STEPS.filter(([format]) => from < format))
    await Promise.all(ALL_PARTITIONS.map((partition) => step(database, partition)));
}

/** False for an older format, and while an upgrade is unfinished. */
export const isUpgraded = async (database: Database): Promise<boolean> =>
  (await formatOf(database)) === FORMAT && !(await database.read(MARKER.partition, [UPGRADING]))[0];

/** Refuses a store that this release cannot safely use. `marking` also upgrades an older one. */
export async function checkFormat(
  database: Database,
  { restoring, marking }: { restoring: boolean; marking: boolean },
): Promise<void> {
  const [marker, upgrading] = await transact(database, MARKER.partition, async (tx) => {
    const [stored = null, unfinished] = await tx.getMany([MARKER.key, UPGRADING]);
    if (marking && stored !== null && isOlder(stored)) tx.put(UPGRADING, unfinished ?? stored);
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
  await migrate(database, Number(upgrading));
  await transact(database, MARKER.partition, (tx) => tx.delete(UPGRADING));
}

export const newerFormat = (what: string, format: number): string =>
  `${what} has data format ${format}, and this release reads format ${FORMAT}: upgrade discord-dominoes.`;
