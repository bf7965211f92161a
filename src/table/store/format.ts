import { z } from 'zod';
import { isTile } from '../../engine/tile.ts';
import { parseJson } from '../../platform/store/json.ts';
import { DamagedTable } from '../model/storage.ts';
import type { Table } from '../model/table.ts';

const any = z.object({});
const tiles = z.array(z.custom(isTile));

/** The frame of a table. Only this bot writes tables, so the aim is to catch damage, not to retype. */
const frame = z.object({
  id: z.string(),
  scopeId: z.string(),
  channelId: z.string(),
  step: z.number(),
  edition: z.number(),
  setup: z.object({ rules: any }),
  seats: z.array(z.object({ person: any.nullable() })),
  match: z
    .object({
      rules: any,
      seed: any,
      round: z.object({ hands: z.array(tiles), boneyard: tiles, board: z.array(z.unknown()) }),
    })
    .nullable(),
  handled: z.array(z.unknown()),
});

export const isTable = (value: unknown): value is Table => frame.safeParse(value).success;

export function parseTable(text: string): Table {
  const value = parseJson(text);
  if (!isTable(value)) throw new DamagedTable('A stored table cannot be read');
  return value;
}
