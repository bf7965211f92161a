import type { Zone } from '../../base/time-zone.ts';
import { readSettings, writeSettings } from '../../table/store/index.ts';
import { monthNamed, monthOf } from '../model/calendar.ts';
import type { RecordTransaction } from '../store/transaction.ts';

export interface ZoneChange {
  readonly scopeId: string;
  readonly from: Zone;
  readonly to: Zone;
  readonly at: number;
  /** When the month that was under way now ends: at once, if it is over in the new zone. */
  readonly monthEndsAt: number;
}

/** Stores a scope's zone, and moves the end of the month under way. Null if it has that zone already. */
export async function setZone(
  tx: RecordTransaction,
  to: Zone,
  at: number,
): Promise<ZoneChange | null> {
  const [from, { name }, server] = await Promise.all([tx.zone(), tx.monthAt(at), tx.server()]);
  if (from === to) return null;
  writeSettings(tx.raw, tx, { ...(await readSettings(tx.raw, tx)), zone: to });
  const month = { name, endsAt: Math.max(at, monthNamed(name, to).endsAt) };
  const earliestMonth = month.endsAt > at ? name : monthOf(at, to).name;
  await tx.saveServer({ ...server, earliestMonth });
  for (const board of await tx.unswept())
    if (board.month?.name === name) tx.expireMonth({ ...board, month });
  return { scopeId: tx.scopeId, from, to, at, monthEndsAt: month.endsAt };
}
