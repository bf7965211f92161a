import { randomUUID } from 'node:crypto';
import { open, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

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
