import { DAY_MS, MINUTE_MS } from '../../base/clock.ts';
import { type OwedPost, owePost } from '../../platform/delivery/index.ts';
import { type Job, removeJob, scheduleJob } from '../../platform/jobs/index.ts';
import type { Database, Transaction } from '../../platform/store/index.ts';
import { findItems, parseJson, transact } from '../../platform/store/index.ts';

// Format 2 had no outbox: each kind of post kept its own record of what was owed.

/** Puzzle n closes n days after this. */
const PUZZLES_CLOSE_FROM = Date.UTC(2026, 11, 21) + 15 * MINUTE_MS;

interface OldPost {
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

const idIn = (key: string): string => key.slice(key.lastIndexOf(':') + 1);

/** A post that may have gone through had another nonce, so it is marked as too old to try again. */
function owe(tx: Transaction, job: Job, old: OldPost, post: Omit<OwedPost, 'locale'>): void {
  const triedAt = old.triedAt === undefined ? undefined : 0;
  owePost(tx, job, { ...post, locale: old.locale, triedAt });
}

async function moveResult(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const old = parseJson((await tx.get(key)) ?? '') as OldAnnouncement | undefined;
  tx.delete(key);
  const job = { kind: 'announce-result', scopeId, id: idIn(key) };
  if (old) owe(tx, job, old, { channelId: old.parentId, about: old.threadId, dueAt: 0 });
}

async function moveSummary(tx: Transaction, scopeId: string, key: string): Promise<void> {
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

/** Format 2 kept the monthly schedule in the server's entry. */
async function moveSchedule(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const stored = parseJson((await tx.get(key)) ?? '') as { monthly?: object } | undefined;
  if (!stored?.monthly) return;
  const { monthly, ...server } = stored;
  tx.put(key, JSON.stringify(server));
  tx.put(`${scopeId}:monthly-seasons`, JSON.stringify(monthly));
}

async function moveSeason(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const old = parseJson((await tx.get(key)) ?? '') as (OldPost & { channelId: string }) | undefined;
  tx.delete(key);
  const job = { kind: 'announce-season', scopeId, id: idIn(key) };
  if (old) owe(tx, job, old, { channelId: old.channelId, dueAt: 0 });
}

/** Ranking the boards again may have changed the champion. */
async function oweRoleChange(tx: Transaction, scopeId: string, key: string): Promise<void> {
  const role = parseJson((await tx.get(key)) ?? '') as { edition: number } | undefined;
  if (!role) return;
  tx.put(key, JSON.stringify({ ...role, edition: role.edition + 1 }));
  scheduleJob(tx, { kind: 'move-role', scopeId, id: '0' }, 0);
}

const CHANGES = [
  [/^\w+:announcement:/, moveResult],
  [/^\w+:daily:board$/, moveSummary],
  [/^\w+:server$/, moveSchedule],
  [/^\w+:season-announcement:/, moveSeason],
  [/^\w+:champion-role$/, oweRoleChange],
] as const;

/** Moves what format 2 owed, such as posts and the next season, to where format 3 keeps it. */
export async function moveOwedWork(database: Database, partition: number): Promise<void> {
  const found = await findItems(database, partition, '', (item) => {
    if (item.kind !== 'put') return null;
    const change = CHANGES.find(([pattern]) => pattern.test(item.key))?.[1];
    const isNeeded = change !== moveSchedule || item.value.includes('"monthly"');
    return change && isNeeded && { key: item.key, change };
  });
  for (const { key, change } of found)
    await transact(database, partition, (tx) => change(tx, key.slice(0, key.indexOf(':')), key));
}
