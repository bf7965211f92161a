import { Delivery, type DeliveryOptions, type Screens } from '../../platform/delivery/index.ts';
import { screensIn } from '../anywhere/chat-screens.ts';
import { hasAutoPlay } from '../model/forced-moves.ts';
import { teamsOf } from '../model/lobby.ts';
import { viewFor } from '../model/play.ts';
import {
  finishedAt,
  type MatchRecord,
  type MatchRecords,
  type UnratedReason,
  unratedAt,
} from '../model/record.ts';
import type { Table } from '../model/table.ts';
import { tableView } from '../model/view.ts';
import type { AddedTo } from '../screens/additions.ts';
import type { HandMode } from '../screens/hand.ts';
import { SHOW_TABLE } from '../store/jobs.ts';
import type { Tables } from '../tables.ts';

async function lobbyUnrated(table: Table, records: MatchRecords): Promise<UnratedReason | null> {
  const unrated = unratedAt(table);
  if (unrated || table.seats.length < 2) return unrated;
  const sides = table.setup.rules.teams ? teamsOf(table) : table.seats.map((seat) => [seat]);
  const ids = sides.map((seats) => seats.map((seat) => seat.person?.id ?? ''));
  return (await records.wouldRepeat(table.scopeId, ids)) ? 'repeat' : null;
}

/** A result that the records could not take is shown all the same, without ratings. */
async function recordOf(table: Table, records: MatchRecords): Promise<MatchRecord | null> {
  const finished = finishedAt(table);
  if (!finished) return null;
  const players = finished.players.map((player) => ({ ...player, rating: null }));
  const recorded = await records.match(table.scopeId, table.id);
  return recorded ?? { ...finished, players, voided: false, season: 0 };
}

/** Screens get views of the table and never the table, which holds every hand and the secret. */
export const screensOf = async (
  table: Table,
  records: MatchRecords,
  addedTo: AddedTo,
): Promise<Screens<HandMode>> => {
  const record = table.ended && (await recordOf(table, records));
  return screensIn(records, {
    table: tableView(table),
    viewFor: (userId) => viewFor(table, userId),
    hasAutoPlay: (userId) => hasAutoPlay(table, userId),
    unrated: table.match || table.ended ? null : await lobbyUnrated(table, records),
    record,
    series: record && (await records.series(record)),
    addedTo,
  });
};

/** Keeps the messages of every table up to date. */
export class TableDelivery extends Delivery<HandMode> {
  readonly screensOf: (table: Table) => Promise<Screens<HandMode>>;

  constructor(
    options: Omit<DeliveryOptions<HandMode>, 'jobKind' | 'load'>,
    tables: Tables,
    screensOf: TableDelivery['screensOf'],
  ) {
    super({
      ...options,
      jobKind: SHOW_TABLE,
      load: (ref) => tables.load(ref).then((table) => table && screensOf(table)),
    });
    this.screensOf = screensOf;
  }
}

/** Begins to show a table that has just been committed. It does not wait for Discord. */
export async function showTable(
  { delivery }: { readonly delivery: TableDelivery },
  table: Table,
): Promise<void> {
  delivery.show(await delivery.screensOf(table));
}
