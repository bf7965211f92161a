import { z } from 'zod';
import { isTile } from '../../engine/index.ts';
import { DamagedDocument, StoredDocument } from '../../platform/store/index.ts';
import type { Table, TableRef } from '../model/table.ts';
import { wakeAt } from '../model/timers.ts';
import { DEADLINE } from './jobs.ts';

/** A stored table that cannot be read. It is kept until a moderator ends it. */
export class DamagedTable extends DamagedDocument {
  override readonly name = 'DamagedTable';
}

const object = z.object({});
const tiles = z.array(z.custom(isTile));

export const tableSchema = z.object({
  id: z.string(),
  scopeId: z.string(),
  channelId: z.string(),
  step: z.number(),
  edition: z.number(),
  setup: z.object({ rules: object }),
  seats: z.array(z.object({ person: object.nullable() })),
  match: z
    .object({
      rules: object,
      seed: object,
      round: z.object({ hands: z.array(tiles), boneyard: tiles, board: z.array(z.unknown()) }),
    })
    .nullable(),
  handled: z.array(z.unknown()),
});

export const tableDocument = new StoredDocument<TableRef, Table>({
  name: 'table',
  key: ({ id }) => `table:${id}`,
  schema: tableSchema,
  throwsIfDamaged: DamagedTable,
  job: { kind: DEADLINE, id: ({ id }) => id, dueAt: wakeAt },
});
