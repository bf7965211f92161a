import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { type Clock, HOUR_MS, MINUTE_MS } from '../base/clock.ts';
import type { Database } from '../platform/store/database.ts';
import { backup, isEmpty } from '../storage/backup.ts';

export interface BackupSchedule {
  readonly folder: string;
  readonly hours: number;
  /** How many files are kept. */
  readonly keep: number;
}

const CHECK_MS = 10 * MINUTE_MS;
/** The time is in UTC, without the colons that Windows forbids. A crash leaves a partial file. */
const NAME = /^domino-(?<time>\d{4}-\d\d-\d\dT\d\d-\d\d)Z\.backup(?<partial>\.\w+\.partial)?$/;

const nameAt = (time: number): string =>
  `domino-${new Date(time).toISOString().slice(0, 16).replace(':', '-')}Z.backup`;

/** The schedule's own files, newest first. Any other file is left alone. */
async function filesIn(folder: string): Promise<{ path: string; at: number; whole: boolean }[]> {
  const files = (await readdir(folder)).flatMap((name) => {
    const { time, partial } = NAME.exec(name)?.groups ?? {};
    if (!time) return [];
    const at = Date.parse(`${time.replace(/-(\d\d)$/, ':$1')}Z`);
    return { path: join(folder, name), at, whole: !partial };
  });
  return files.sort((a, b) => b.at - a.at);
}

/** Makes a backup if one is due, and only after that removes old ones. Resolves to the new file. */
export async function backUpIfDue(
  database: Database,
  { folder, hours, keep }: BackupSchedule,
  now: number,
): Promise<string | undefined> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // The files say when the last backup was, so restarts neither skip nor repeat one. A file dated
  // in the future, by a clock that was wrong, is ignored.
  const files = (await filesIn(folder)).filter(({ at }) => at <= now);
  const backups = files.filter(({ whole }) => whole);
  if (now < (backups[0]?.at ?? -Infinity) + hours * HOUR_MS) return undefined;
  // Backups of a store that has lost its data must not displace those from before.
  if (await isEmpty(database)) return undefined;

  const file = join(folder, nameAt(now));
  const outcome = await backup(database, file);
  if (!outcome.ok) throw new Error(outcome.message);
  const abandoned = files.filter(({ whole, at }) => !whole && at < now - HOUR_MS);
  for (const { path } of [...backups.slice(keep - 1), ...abandoned])
    await rm(path, { force: true });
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
