import { z } from 'zod';
import type { MessageToken, SentMessages, Slot } from '../../platform/delivery/index.ts';
import { EMPTY_SLOT, MAIN, NO_MESSAGES, saveMessages } from '../../platform/delivery/index.ts';
import { scheduleJob } from '../../platform/jobs/index.ts';
import type { Database, Transaction } from '../../platform/store/index.ts';
import { parseJson, transact } from '../../platform/store/index.ts';
import type { Table, TableRef } from '../../table/model/index.ts';
import {
  deadlineJob,
  LIVE,
  liveMember,
  resultJob,
  saveTable,
  showJob,
  tableDocument,
  tableSchema,
} from '../../table/store/index.ts';

// Format 1 kept a table's message ids and tokens inside it, and had no jobs.

/** Format 1's index of all tables. It is empty once a store is upgraded. */
const DUE = 'due';
const BATCH = 100;

const key = z
  .object({ token: z.string(), target: z.string().nullable(), expiresAt: z.number() })
  .transform(({ token, ...rest }): MessageToken => ({ value: token, ...rest }))
  .nullable();
const handle = z.object({ messageId: z.string().nullable(), key });

const oldTable = z.looseObject({
  guildId: z.string(),
  step: z.number(),
  timer: z.looseObject({ since: z.number() }).nullable(),
  display: z.object({
    locale: z.string(),
    postings: z.record(
      z.string(),
      handle.extend({ shown: z.string().nullable(), locale: z.string().optional() }),
    ),
    litter: z.array(handle.extend({ isPublic: z.boolean() })),
    lacks: z.array(z.string()),
    barred: z.boolean(),
  }),
});

type Display = z.infer<typeof oldTable>['display'];

const isTable = (value: unknown): value is Table => tableSchema.safeParse(value).success;

/** Nothing counts as shown, so every message that can be reached is written again. */
function messagesOf({ postings, litter, lacks, barred }: Display): SentMessages {
  const slots = Object.entries(postings).map(([name, posting]): [string, Slot] => {
    const { messageId, key: token, shown, locale } = posting;
    const slot = { ...EMPTY_SLOT, messageId, token, locale };
    if (name === 'table') return [MAIN, { ...slot, isPublic: true }];
    if (name === 'reminder') return [name, { ...slot, isPublic: true, notice: shown ?? undefined }];
    return [name, slot];
  });
  const deletions = litter.map(({ key: token, ...rest }) => ({ ...rest, token }));
  return { ...NO_MESSAGES, slots: Object.fromEntries(slots), deletions, lacks, barred };
}

/** A damaged table is left as it is, for a moderator to end. */
async function upgradeTable(tx: Transaction, ref: TableRef): Promise<void> {
  const text = await tx.get(tableDocument.key(ref));
  tx.unrank(DUE, liveMember(ref));
  if (text === null) return;
  scheduleJob(tx, deadlineJob(ref), 0);
  const old = oldTable.safeParse(parseJson(text)).data;
  if (!old) return;
  const { guildId, display, timer, ...rest } = old;
  const table: unknown = {
    scopeId: guildId,
    ...rest,
    locale: display.locale,
    timer: timer && { ...timer, startedAt: timer.since },
  };
  if (!isTable(table)) return tx.rank(LIVE, liveMember(ref), 0);
  saveTable(tx, null, table, 0);
  saveMessages(tx, showJob(table), messagesOf(display));
  if (table.ended) scheduleJob(tx, resultJob(table), 0);
}

/** A store of format 2 can hold these too, written by an old bot that ran beside the new one. */
export async function upgradeFormat1Tables(database: Database, partition: number): Promise<void> {
  const entries = await database.range(partition, DUE, { limit: BATCH });
  for (const { member } of entries) {
    const [scopeId = '', id = ''] = member.split(':');
    await transact(database, partition, (tx) => upgradeTable(tx, { scopeId, id }));
  }
  if (entries.length === BATCH) await upgradeFormat1Tables(database, partition);
}
