import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { type Clock, HOUR_MS, MINUTE_MS } from '../base/clock.ts';
import type { Database } from '../platform/store/index.ts';
import { backup, isEmpty } from '../storage/index.ts';

export interface BackupSchedule {
  readonly folder: string;
  readonly hours: number;
  /** How many files are kept. */
  readonly keep: number;
}

const CHECK_MS = 10 * MINUTE_MS;
/** The time is in UTC, without the colons that Windows forbids. A crash leaves a partial file. */
const NAME =
  /^domino-(?<time>\d{4}-\d\d-\d\dT\d\d-\d\d)Z\.backup(?<suffix>\.empty|\.\w+\.partial)?$/;
/** Ends the name of a file without contents, which marks a period in which the store was empty. */
const EMPTY = '.empty';

const nameAt = (time: number): string =>
  `domino-${new Date(time).toISOString().slice(0, 16).replace(':', '-')}Z.backup`;

interface OwnFile {
  readonly path: string;
  readonly at: number;
  /** A whole backup has none. */
  readonly suffix: string | undefined;
}

/** The schedule's own files, newest first. Any other file is left alone. */
async function filesIn(folder: string): Promise<OwnFile[]> {
  const files = (await readdir(folder)).flatMap((name) => {
    const { time, suffix } = NAME.exec(name)?.groups ?? {};
    if (!time) return [];
    const at = Date.parse(`${time.replace(/-(\d\d)$/, ':$1')}Z`);
    return { path: join(folder, name), at, suffix };
  });
  return files.sort((a, b) => b.at - a.at);
}

async function removeAll(files: readonly OwnFile[]): Promise<void> {
  for (const { path } of files) await rm(path, { force: true });
}

/**
 * An empty store is not saved, but old backups hold personal data and must still rotate out. Periods
 * are counted by markers, not by age: a host who returns to a lost store has `keep` periods to restore.
 */
async function rotateWhileEmpty(
  files: readonly OwnFile[],
  { folder, hours, keep }: BackupSchedule,
  now: number,
): Promise<void> {
  if (now < (files[0]?.at ?? -Infinity) + hours * HOUR_MS) return;
  if (files.slice(0, keep).every(({ suffix }) => suffix === EMPTY)) return removeAll(files);
  await writeFile(join(folder, nameAt(now) + EMPTY), '');
  await removeAll(files.slice(keep));
}

/** Makes a backup if one is due, and only after that removes old ones. Resolves to the new file. */
export async function backUpIfDue(
  database: Database,
  schedule: BackupSchedule,
  now: number,
): Promise<string | undefined> {
  const { folder, hours, keep } = schedule;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The files say when the last backup was, so restarts neither skip nor repeat one. A file dated
  // in the future, by a clock that was wrong, is ignored.
  const files = (await filesIn(folder)).filter(({ at }) => at <= now);
  const backups = files.filter(({ suffix }) => !suffix);
  if (now < (backups[0]?.at ?? -Infinity) + hours * HOUR_MS) return undefined;
  if (await isEmpty(database)) {
    await rotateWhileEmpty(files, schedule, now);
    return undefined;
  }

  const file = join(folder, nameAt(now));
  const outcome = await backup(database, file);
  if (!outcome.ok) throw new Error(outcome.message);
  const abandoned = files.filter(({ suffix, at }) => suffix && at < now - HOUR_MS);
  await removeAll([...backups.slice(keep - 1), ...abandoned]);
  return file;
}

/** Starts the schedule. The function that it returns stops it, and waits for a backup under way. */
export function scheduleBackups(
  database: Database,
  schedule: BackupSchedule,
  log: Logger,
  clock: Clock,
): () => Promise<void> {
  let cancel: () => void;
  let running = Promise.resolve();
  async function attempt(): Promise<void> {
    try {
      const file = await backUpIfDue(database, schedule, clock.now());
      if (file) log.info({ file }, 'Saved a backup');
    } catch (error) {
      log.error(
        `The backup to BACKUP_DIR failed, and will be tried again. ${(error as Error).message}`,
      );
    }
  }
  function check(): void {
    running = running.then(attempt);
    cancel = clock.after(CHECK_MS, check);
  }
  check();
  return () => {
    cancel();
    return running;
  };
}
