import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { ALL_PARTITIONS, PARTITIONS } from '../base/scope.ts';
import { StoreUnavailable } from '../base/store-unavailable.ts';
import { PULSE } from '../platform/jobs/index.ts';
import type { Change, Database, Item, Line } from '../platform/store/index.ts';
import { makeBackup, readBackup, removalOf, UnfitFile } from '../platform/store/index.ts';
import { NEW_SERVER } from '../records/model/index.ts';
import { SERVERS } from '../records/store/index.ts';
import {
  FORMAT,
  formatOf,
  isMarker,
  isRestoring,
  MARKER,
  newerFormat,
  restoringMarker,
} from './format.ts';
import { USAGE } from './usage.ts';

export interface Progress {
  /** `saving` counts partitions, and `restoring` counts items. */
  stage: 'saving' | 'restoring';
  done: number;
  total: number;
}

export type OnProgress = (progress: Progress) => void;

/** A refusal has changed nothing, and its message is one line that names the fix. */
export interface Refusal {
  ok: false;
  reason: 'file-exists' | 'file-error' | 'not-empty' | UnfitFile['reason'];
  message: string;
}

export type Outcome = { ok: true; items: number } | Refusal;

/** Small enough that one write never holds Redis up for long. */
const BATCH = { changes: 500, chars: 1_000_000 };

/** Saves the whole store to a new file, each partition as it was at one instant. */
export async function backup(
  database: Database,
  file: string,
  onProgress?: OnProgress,
): Promise<Outcome> {
  const exists = refuse('file-exists', `${file} already exists: choose another name.`);
  if (existsSync(file)) return exists;

  let items = 0;
  async function* lines(): AsyncIterable<Line> {
    for (const partition of ALL_PARTITIONS) {
      for await (const change of database.snapshot(partition)) {
        if (isMarker(partition, change)) continue;
        items++;
        yield { partition, change };
      }
      onProgress?.({ stage: 'saving', done: partition + 1, total: PARTITIONS });
    }
  }

  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // Only its owner may read it: it holds the hands and secrets of live matches.
    await writeFile(partial, makeBackup(lines(), await formatOf(database)), {
      flag: 'wx',
      mode: 0o600,
      flush: true,
    });
    if (existsSync(file)) return exists;
    await rename(partial, file);
    return { ok: true, items };
  } catch (error) {
    return refuseFile(`${file} cannot be written`, error);
  } finally {
    if (existsSync(partial)) await rm(partial);
  }
}

/** Fills an empty store from a backup. Open the store with `restoring: true`. */
export async function restore(
  database: Database,
  file: string,
  onProgress?: OnProgress,
): Promise<Outcome> {
  let total = 0;
  let format = FORMAT;
  const noteFormat = (found: number): void => {
    if (found > FORMAT) throw new UnfitFile('newer-format', newerFormat(file, found));
    format = found;
  };
  try {
    for await (const _ of readBackup(file, noteFormat)) total++;
  } catch (error) {
    if (error instanceof UnfitFile) return refuse(error.reason, error.message);
    return refuseFile(`${file} cannot be read`, error);
  }

  const [before = null] = await database.read(MARKER.partition, [MARKER.key]);
  if (!isRestoring(before) && !(await isEmpty(database))) {
    return refuse(
      'not-empty',
      'The store is not empty: point DATA_DIR at a new folder, or REDIS_URL at an unused database.',
    );
  }

  // While this marker stands the store does not open, and another restore may start it over.
  const during = restoringMarker(randomUUID());
  await moveMarker(database, before, during);
  await writeAll(database, removals(database));
  await writeAll(database, readBackup(file), (done) =>
    onProgress?.({ stage: 'restoring', done, total }),
  );
  // The backup's own format, so that the next start upgrades what was restored.
  await moveMarker(database, during, String(format));
  return { ok: true, items: total };
}

/** The changes that would empty the store. */
async function* removals(database: Database): AsyncIterable<Line> {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, '')) {
      if (!isMarker(partition, item)) yield { partition, change: removalOf(item) };
    }
  }
}

/** What nobody would miss: a bot's pulse, its counts, and a blank entry for each server that it is in. */
function isTrace(item: Item): boolean {
  if (item.kind === 'rank') return item.index === SERVERS || item.index.startsWith(USAGE);
  return item.key.startsWith(PULSE) || item.value === JSON.stringify(NEW_SERVER);
}

/** Whether the store holds no game, record or setting. */
export async function isEmpty(database: Database): Promise<boolean> {
  for (const partition of ALL_PARTITIONS) {
    for await (const item of database.scan(partition, '')) {
      if (!isMarker(partition, item) && !isTrace(item)) return false;
    }
  }
  return true;
}

async function moveMarker(database: Database, from: string | null, to: string): Promise<void> {
  const { partition, key } = MARKER;
  if (await database.write(partition, new Map([[key, from]]), [{ kind: 'put', key, value: to }])) {
    return;
  }
  throw new StoreUnavailable('Another process is using the store: stop it, then restore again.');
}

async function writeAll(
  database: Database,
  lines: AsyncIterable<Line>,
  onWritten?: (count: number) => void,
): Promise<void> {
  let batch = { partition: 0, changes: [] as Change[], chars: 0 };
  let written = 0;
  async function flush(): Promise<void> {
    if (batch.changes.length === 0) return;
    await database.write(batch.partition, new Map(), batch.changes);
    written += batch.changes.length;
    onWritten?.(written);
  }

  for await (const { partition, change } of lines) {
    const full = batch.changes.length >= BATCH.changes || batch.chars >= BATCH.chars;
    if (full || partition !== batch.partition) {
      await flush();
      batch = { partition, changes: [], chars: 0 };
    }
    batch.changes.push(change);
    if (change.kind === 'put') batch.chars += change.value.length;
  }
  await flush();
}

function refuse(reason: Refusal['reason'], message: string): Refusal {
  return { ok: false, reason, message };
}

/** Turns the file system's errors into refusals, and lets any other go on. */
function refuseFile(what: string, error: unknown): Refusal {
  if (!(error instanceof Error && 'errno' in error)) throw error;
  const why = getSystemErrorMap().get(Number(error.errno))?.[1] ?? error.message;
  return refuse('file-error', `${what} (${why}): check the path, its permissions and the disk.`);
}
