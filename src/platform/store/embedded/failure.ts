import { StoreUnavailable } from '../../../base/store-unavailable.ts';
import { DATA_FILE } from './files.ts';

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
