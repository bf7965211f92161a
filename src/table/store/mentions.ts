import { type Ask, noteAnswer, passGate } from '../../platform/mentions/index.ts';
import type { Transaction } from '../../platform/store/index.ts';
import { awaitedGuests, type HumanSeat, type Removed, seatOf, type Table } from '../model/table.ts';

/** Those whom a table mentions because its host chose to: the invited and the removed. */
const chosenAt = (table: Table): Removed[] => [...awaitedGuests(table), ...(table.removed ?? [])];

/** Guests who were asked together share an occasion. So do those of a rematch, who have no number. */
export const askOf = (table: Table, { person, invitation }: HumanSeat): Ask => ({
  scopeId: table.scopeId,
  fromId: table.hostId,
  toId: person.id,
  occasion: `${table.id}:invitation-${invitation ?? 0}`,
});

/**
 * Every write of a table passes the gate for mentions here, so no transition can avoid it. Whoever
 * the gate refuses is marked `unmentioned`.
 */
export async function withMentionsGated(
  tx: Transaction,
  before: Table | null,
  table: Table,
  now: number,
): Promise<Table> {
  const { scopeId } = table;
  if (before) {
    for (const { person } of awaitedGuests(before)) {
      const asked = { scopeId, fromId: before.hostId, toId: person.id };
      if (seatOf(table, person.id)?.showedUp) await noteAnswer(tx, asked, 'yes', now);
    }
  }

  const known = before ? chosenAt(before).map(({ ticket }) => ticket) : [];
  const occasion = `${table.id}:${table.edition}`;
  const refused: number[] = [];
  for (const { ticket, person } of chosenAt(table)) {
    if (known.includes(ticket)) continue;
    const guest = seatOf(table, person.id);
    const ask = guest
      ? askOf(table, guest)
      : { scopeId, fromId: table.hostId, toId: person.id, occasion };
    if (!(await passGate(tx, ask, now)).ok) refused.push(ticket);
  }
  if (refused.length === 0) return table;
  const mark = <One extends { readonly ticket: number }>(one: One): One =>
    refused.includes(one.ticket) ? { ...one, unmentioned: true } : one;
  return { ...table, seats: table.seats.map(mark), removed: table.removed?.map(mark) };
}
