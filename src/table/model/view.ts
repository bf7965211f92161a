import { hashOf } from '../../engine/deal/shuffle.ts';
import type { SheetRow } from '../../engine/match.ts';
import type { RoundResult } from '../../engine/round.ts';
import { type PublicView, publicView } from '../../engine/view.ts';
import type { Table } from './table.ts';

type PublicField =
  | 'scopeId'
  | 'id'
  | 'channelId'
  | 'locale'
  | 'edition'
  | 'hostId'
  | 'setup'
  | 'seats'
  | 'removed'
  | 'rematch'
  | 'followers'
  | 'solo'
  | 'booking'
  | 'step'
  | 'timedOut'
  | 'ready'
  | 'endVotes'
  | 'timer'
  | 'matchClock'
  | 'ended';

/** What anyone may know of a table. It has no field for a hidden tile or for the deal's secret. */
export interface TableView extends Pick<Table, PublicField> {
  /** The commitment to the secret. */
  readonly dealHash: string;
  readonly cut: string;
  /** Null in the lobby. */
  readonly round: PublicView | null;
  readonly previous: RoundResult | null;
  readonly sheet: readonly SheetRow[];
}

/** Built field by field, so that a secret added to `Table` stays out until it is listed here. */
export function tableView(table: Table): TableView {
  const { match } = table;
  return {
    scopeId: table.scopeId,
    id: table.id,
    channelId: table.channelId,
    locale: table.locale,
    edition: table.edition,
    hostId: table.hostId,
    setup: table.setup,
    seats: table.seats,
    removed: table.removed,
    rematch: table.rematch,
    followers: table.followers,
    solo: table.solo,
    booking: table.booking,
    step: table.step,
    timedOut: table.timedOut,
    ready: table.ready,
    endVotes: table.endVotes,
    timer: table.timer,
    matchClock: table.matchClock,
    ended: table.ended,
    dealHash: hashOf(table.secret),
    cut: match?.seed.cut ?? '',
    round: match && publicView(match.rules, match.round),
    previous: match?.previous ?? null,
    sheet: match?.sheet ?? [],
  };
}
