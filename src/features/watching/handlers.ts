import { paging } from '../../base/paging.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { type Binding, bind, type Handler } from '../../platform/discord/buttons.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { aboutRecord, aboutTable, act, type NamesTable } from '../../table/index.ts';
import { join, seatOf, type Table, tableView } from '../../table/model/index.ts';
import { WATCHING } from './buttons.ts';
import { play, replayAt, stop } from './replay-player.ts';
import { type ListedTable, liveTablesMessage, TABLES_PER_PAGE } from './screens/live-tables.ts';
import { positionAt, replayMore } from './screens/replay.ts';
import type { WatchingContext } from './services.ts';

function wayInto({ person, clock }: WatchingContext, table: Table): ListedTable['way'] {
  if (seatOf(table, person.id) || table.setup.byInvitation) return null;
  if (join(person)(table, clock.now()).ok) return 'join';
  return table.removed?.some((one) => one.person.id === person.id) ? null : 'wait';
}

/** What the reader could find by looking through the channels: gatherings, the table here, then lobbies. */
export async function liveTables(context: WatchingContext, wantedPage: number): Promise<Message> {
  const { tables, visibleChannels, scopeId, channelId, person, roleIds, words } = context;
  const [all, gatherings] = await Promise.all([tables.list(scopeId), context.gatherings(context)]);
  const isHere = (one: { channelId: string }): boolean => one.channelId === channelId;
  const seen = [...all, ...gatherings].every(isHere)
    ? new Set()
    : await visibleChannels({ id: person.id, roleIds }, scopeId);
  const rank = (table: Table): number => (isHere(table) ? 0 : table.match ? 2 : 1);
  // Only a public thread's table names its parent, so a private thread's is never matched.
  const visible = all
    .filter((table) => isHere(table) || seen?.has(table.parentId ?? table.channelId))
    .sort((a, b) => rank(a) - rank(b) || a.channelId.localeCompare(b.channelId));
  const listed = [
    ...gatherings.filter((one) => isHere(one) || seen?.has(one.channelId)),
    ...visible,
  ];
  const { offset, ...page } = paging(wantedPage, listed.length, TABLES_PER_PAGE);
  const rows = listed
    .slice(offset, offset + TABLES_PER_PAGE)
    .map((one) => ('seats' in one ? { table: tableView(one), way: wayInto(context, one) } : one));
  return liveTablesMessage(words, context.addedTo, { ...page, rows }, seen === null);
}

const joinFromList: Handler<WatchingContext, NamesTable> = aboutTable((context, ref) =>
  act(context, ref, join(context.person), (replies) =>
    replies.table.channelId === context.channelId
      ? replies.postHand()
      : context.reply.ephemeral(
          context.words.table.threads.yourTable(channelLink(replies.table.channelId)),
        ),
  ),
);

export const watchingHandlers: Binding<WatchingContext>[] = bind(WATCHING, {
  tables: async (context, { page }) => context.reply.update(await liveTables(context, page)),
  replay: aboutRecord(async ({ reply, words }, record, { round = 0, move = 0 }) =>
    reply.ephemeral(await replayAt(words, record, { round, move })),
  ),
  step: aboutRecord(async ({ reply, words }, record, cursor) =>
    reply.update(await replayAt(words, record, cursor)),
  ),
  replayMore: aboutRecord(({ reply, words }, record, cursor) =>
    reply.update(replayMore(words, record, positionAt(record, cursor))),
  ),
  tablesJoin: joinFromList,
  replayPlay: aboutRecord((context, record, cursor) => play(context, record, cursor)),
  replayStop: aboutRecord((context, record, cursor) => stop(context, record, cursor)),
  replayShare: aboutRecord((context, record, { round }) =>
    context.shareReplay(context, record, round),
  ),
});
