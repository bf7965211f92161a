import { paging } from '../../base/paging.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { join } from '../../table/model/presence.ts';
import { seatOf, type Table } from '../../table/model/table.ts';
import { tableView } from '../../table/model/view.ts';
import { type ListedTable, liveTablesMessage, TABLES_PER_PAGE } from './screens/live-tables.ts';
import type { WatchingContext } from './services.ts';

function wayInto({ person, clock }: WatchingContext, table: Table): ListedTable['way'] {
  if (seatOf(table, person.id) || table.setup.byInvitation) return null;
  if (join(person)(table, clock.now()).ok) return 'join';
  return table.removed?.some((one) => one.person.id === person.id) ? null : 'wait';
}

/** The tables that the reader could find by looking through the channels: this one, then lobbies. */
export async function liveTables(context: WatchingContext, wantedPage: number): Promise<Message> {
  const { tables, channelAccess, scopeId, channelId, person, roleIds, words } = context;
  const all = await tables.list(scopeId);
  const isHere = (table: Table): boolean => table.channelId === channelId;
  const seen = all.every(isHere)
    ? new Set()
    : await channelAccess.seenBy({ id: person.id, roleIds }, scopeId);
  const rank = (table: Table): number => (isHere(table) ? 0 : table.match ? 2 : 1);
  // Only a public thread's table names its parent, so a private thread's is never matched.
  const visible = all
    .filter((table) => isHere(table) || seen?.has(table.parentId ?? table.channelId))
    .sort((a, b) => rank(a) - rank(b) || a.channelId.localeCompare(b.channelId));
  const { offset, ...page } = paging(wantedPage, visible.length, TABLES_PER_PAGE);
  const rows = visible
    .slice(offset, offset + TABLES_PER_PAGE)
    .map((table) => ({ table: tableView(table), way: wayInto(context, table) }));
  return liveTablesMessage(words, context.addedTo, { ...page, rows }, seen === null);
}
