import { DAY_MS, MINUTE_MS } from '../../base/clock.ts';
import { type OwedPost, owePost } from '../../platform/delivery/outbox.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { removeJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import { parseJson } from '../../platform/store/json.ts';
import { inScope, type Transaction } from '../../platform/store/transaction.ts';

// Format 2 had no outbox: each kind of post kept its own record of what was owed.

/** Puzzle n closes n days after this. */
const PUZZLES_CLOSE_FROM = Date.UTC(2026, 11, 21) + 15 * MINUTE_MS;

export interface OldPost {
  readonly locale: string;
  readonly triedAt?: number;
}

interface OldAnnouncement extends OldPost {
  readonly parentId: string;
  readonly threadId: string;
}

interface OldBoard {
  readonly summary?: OldPost & { readonly channelId: string; readonly next: number };
}

/** A post that may have gone through had another nonce, so it is marked as too old to try again. */
export function owe(tx: Transaction, job: Job, old: OldPost, post: Omit<OwedPost, 'locale'>): void {
  const triedAt = old.triedAt === undefined ? undefined : 0;
  owePost(tx, job, { ...post, locale: old.locale, triedAt });
}

async function moveAnnouncement(tx: Transaction, scopeId: string, id: string): Promise<void> {
  const key = `${scopeId}:announcement:${id}`;
  const old = parseJson((await tx.get(key)) ?? '') as OldAnnouncement | undefined;
  tx.delete(key);
  const job = { kind: 'announce-result', scopeId, id };
  if (old) owe(tx, job, old, { channelId: old.parentId, about: old.threadId, dueAt: 0 });
}

async function moveSummary(tx: Transaction, scopeId: string): Promise<void> {
  const key = `${scopeId}:daily:board`;
  const board = parseJson((await tx.get(key)) ?? '') as OldBoard | undefined;
  const kind = 'daily-summary';
  removeJob(tx, { kind, scopeId, id: 'next' });
  if (!board?.summary) return;
  const { channelId, locale, next } = board.summary;
  if ((await tx.get(`${scopeId}:outbox:${kind}:${next}`)) !== null) return;
  const dueAt = PUZZLES_CLOSE_FROM + next * DAY_MS;
  owe(tx, { kind, scopeId, id: `${next}` }, board.summary, { channelId, dueAt });
  tx.put(key, JSON.stringify({ ...board, summary: { next, channelId, locale } }));
}

/** Moves the results and the daily summaries that are owed into the outbox. */
export async function movePosts(database: Database, partition: number): Promise<void> {
  const found: RegExpExecArray[] = [];
  for await (const item of database.scan(partition, '')) {
    const match = item.kind === 'put' && /^(\w+):(?:announcement:(.+)|daily:board)$/.exec(item.key);
    if (match) found.push(match);
  }
  for (const [, scopeId = '', tableId] of found) {
    await inScope(database, scopeId, (tx) =>
      tableId ? moveAnnouncement(tx, scopeId, tableId) : moveSummary(tx, scopeId),
    );
  }
}
