import { z } from 'zod';
import type { Job } from '../jobs/index.ts';
import { JsonDocument, type Scoped, StoredDocument } from '../store/index.ts';

// Both lists hold ids alone, oldest first, and outlast `forget-me`, which would otherwise lift a block.

const ids = z.array(z.string());

/** The users and servers that the host has blocked. Discord never gives two things one id. */
export const hostBlocks = new JsonDocument<null, readonly string[]>({
  name: 'list of the host’s blocks',
  key: () => '!blocks',
  partition: () => 0,
  schema: ids,
});

/** The users whom a server's moderators keep from its tables. */
export const serverBlocks = new StoredDocument<Scoped, readonly string[]>({
  name: 'list of a server’s blocks',
  key: () => 'blocks',
  schema: ids,
});

/** Takes a blocked user from a scope's tables, or ends those of a blocked server. */
export const EJECT = 'eject';

export const ejectJob = (scopeId: string, id: string): Job => ({ kind: EJECT, scopeId, id });

/** A list with an id added or removed. Null when it is empty. */
export function withBlock(
  list: readonly string[] | null,
  id: string,
  isBlocked: boolean,
): readonly string[] | null {
  const changed = [...(list ?? []).filter((other) => other !== id), ...(isBlocked ? [id] : [])];
  return changed.length > 0 ? changed : null;
}
