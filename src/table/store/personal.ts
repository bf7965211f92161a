import { z } from 'zod';
import { StoredDocument, type Transaction, type UserRef } from '../../platform/store/index.ts';
import {
  humansAt,
  PERSONAL_SETTINGS,
  type Personal,
  seatOf,
  type Table,
  withSeat,
} from '../model/table.ts';

export const personalDocument = new StoredDocument<UserRef, Personal>({
  name: 'set of personal settings',
  key: ({ userId }) => `personal:${userId}`,
  schema: z.partialRecord(z.enum(PERSONAL_SETTINGS), z.literal(true)),
});

/** Those whom a change seats. */
export const arrivalsAt = (before: Table | null, table: Table): UserRef[] =>
  humansAt(table)
    .map(({ person }) => ({ scopeId: table.scopeId, userId: person.id }))
    .filter(({ userId }) => !before || !seatOf(before, userId));

/** Copies the settings of whoever has just sat down to their seat, so that no move has to read them. */
export async function withPersonal(
  tx: Transaction,
  before: Table | null,
  table: Table,
): Promise<Table> {
  const arrivals = arrivalsAt(before, table);
  if (arrivals.length === 0) return table;
  const settings = await personalDocument.readMany(tx, arrivals);
  return arrivals.reduce((seated, { userId }, index) => {
    const personal = settings[index];
    return personal ? withSeat(seated, userId, { personal }) : seated;
  }, table);
}
