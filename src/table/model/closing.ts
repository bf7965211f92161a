import { ok } from '../../base/result.ts';
import { finishedAt } from './record.ts';
import type { Transition } from './refusal.ts';
import { humansAt, seatOf, type Table } from './table.ts';
import { upkeep } from './upkeep.ts';
import { type TableView, tableView } from './view.ts';
import { type Standing, stakeOf } from './who-won.ts';

/** The end of a table, or a resignation, that a change would bring about. Its author must confirm it. */
export interface Closing {
  /** The table as it would be afterwards. */
  readonly table: TableView;
  /** By seat, as the record would have them. Missing for a lobby, and if the others play on. */
  readonly results?: readonly (Standing['result'] | undefined)[];
  /** Equal only for closings that destroy the same thing, with the same result for everyone. */
  readonly key: string;
}

/** No confirmation is needed for a lobby with nobody else in it, or one that a queue refills. */
function closingOf(ended: Table, userId: string): Closing | undefined {
  if (!ended.ended) return undefined;
  const { booking, ticketsIssued } = ended;
  const { how } = ended.ended;
  const results = finishedAt(ended)?.players.map(({ standing }) => standing?.result);
  const table = tableView(ended);
  if (results)
    return { table, results, key: `${how}.${results.map((one) => one?.[0] ?? '-').join('')}` };
  const isRefilled = booking && !booking.fixture && how === 'abandoned';
  const hasOthers = humansAt(ended).some(({ person }) => person.id !== userId);
  return hasOthers && !isRefilled ? { table, key: `lobby.${ticketsIssued}` } : undefined;
}

function resignationOf(before: Table, after: Table, userId: string): Closing | undefined {
  if (!seatOf(after, userId)?.resigned || seatOf(before, userId)?.resigned) return undefined;
  return { table: tableView(after), key: `resign.${stakeOf(after, userId)}` };
}

/**
 * Lets a transition through only if the closing that it causes is the `confirmed` one, or both are
 * missing. Otherwise the table stays as it is. `onJudged` hears of each attempt to commit.
 */
export const ifConfirmed =
  (
    transition: Transition,
    { userId, confirmed }: { readonly userId: string; readonly confirmed?: string },
    onJudged: (held: { readonly closing?: Closing } | undefined) => void,
  ): Transition =>
  (table, now) => {
    const changed = transition(table, now);
    const after = changed.ok ? upkeep(table, changed.value, now) : undefined;
    const closing = after && (closingOf(after, userId) ?? resignationOf(table, after, userId));
    const isHeld = changed.ok && closing?.key !== confirmed;
    onJudged(isHeld ? { closing } : undefined);
    return isHeld ? ok(table) : changed;
  };
