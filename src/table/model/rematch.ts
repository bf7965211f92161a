import { ok, refuse } from '../../base/result.ts';
import { dealAgreed } from './lobby.ts';
import { leave, present } from './presence.ts';
import type { Transition } from './refusal.ts';
import { seatOf, type Table } from './table.ts';

// A rematch opens as a lobby in which the others' seats are held until they answer.

export const accept =
  (userId: string): Transition =>
  (table) =>
    seatOf(table, userId) ? ok(present(table, userId)) : refuse({ reason: 'not-invited' });

export const decline =
  (userId: string): Transition =>
  (table, now) => {
    if (!seatOf(table, userId)) return refuse({ reason: 'not-invited' });
    if (table.match) return refuse({ reason: 'already-dealt' });
    const isOwn = table.hostId === userId && seatOf(table, userId)?.showedUp;
    return isOwn ? refuse({ reason: 'own-invitation' }) : leave(userId)(table, now);
  };

/** Deals a rematch that all have accepted. Once anyone has come or gone, the host deals instead. */
export function dealIfAccepted(table: Table): Table {
  const { rematch, seats, ticketsIssued } = table;
  if (rematch?.seats !== seats.length || ticketsIssued !== seats.length) return table;
  const dealt = dealAgreed(table);
  return dealt.ok ? dealt.value : table;
}
