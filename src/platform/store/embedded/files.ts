import { randomUUID } from 'node:crypto';
import { open, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { StoreUnavailable } from '../../../base/store-unavailable.ts';

export const DATA_FILE = 'data.mdb';

/** More than one move adds to the store. */
const PROBE_BYTES = 256 * 2 ** 10;

/**
 * Rejects unless the data file has room to grow. Free space does not show a panel's quota or a
 * limit on file size, so this writes a temporary file, at the offset where the data file ends.
 */
export async function probeSpace(folder: string): Promise<void> {
  // Windows would fill the gap before that offset with zeros.
  const offset = process.platform === 'win32' ? 0 : (await stat(join(folder, DATA_FILE))).size;
  const path = join(folder, `probe-${randomUUID()}`);
  const file = await open(path, 'wx');
  try {
    const { bytesWritten } = await file.write(Buffer.alloc(PROBE_BYTES), 0, PROBE_BYTES, offset);
    if (bytesWritten < PROBE_BYTES) throw new Error('No space left on device');
  } finally {
    await file.close();
    await rm(path);
  }
}

export const damagedStore = (folder: string, fault: string): StoreUnavailable =>
  new StoreUnavailable(
    `The store in ${folder} is damaged: ${DATA_FILE} ${fault}. Copy it again if it is a copy, restore a backup into a new DATA_DIR, or move it away to start with no games.`,
  );

/** Says what went wrong in this folder, and what to do about it. */
export function embeddedFailure(folder: string, cause: unknown): StoreUnavailable {
  if (cause instanceof StoreUnavailable) return cause;
  const reason = cause instanceof Error ? cause.message.replace(/[,\n].*/s, '') : 'unknown error';
  if (/MDB_(INVALID|CORRUPTED|PAGE_NOTFOUND)/.test(reason))
    return damagedStore(folder, `cannot be read (${reason})`);
  const fix = /no space|quota|too large/i.test(reason)
    ? 'free some space on its disk, or move DATA_DIR to a larger one'
    : 'set DATA_DIR to a writable folder with free space';
  const message = `The store in ${folder} cannot be used (${reason}): ${fix}.`;
  return new StoreUnavailable(message, { cause });
}
