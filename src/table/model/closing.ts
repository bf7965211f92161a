import { ok } from '../../base/result.ts';
import { finishedAt } from './record.ts';
import type { Transition } from './refusal.ts';
import { humansAt, type Table } from './table.ts';
import { upkeep } from './upkeep.ts';
import { type TableView, tableView } from './view.ts';
import type { Standing } from './who-won.ts';

/** The end of a table that a change would bring about, and that its author must confirm. */
export interface Closing {
  /** The table as it would be afterwards. */
  readonly table: TableView;
  /** By seat, as the record would have them. Missing for a lobby. */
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
    const closing = changed.ok ? closingOf(upkeep(table, changed.value, now), userId) : undefined;
    const isHeld = changed.ok && closing?.key !== confirmed;
    onJudged(isHeld ? { closing } : undefined);
    return isHeld ? ok(table) : changed;
  };
