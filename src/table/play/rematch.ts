import { ok } from '../../base/result.ts';
import { MAIN } from '../../platform/delivery/index.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { join, lookAtHand } from '../model/presence.ts';
import type { MatchRecord } from '../model/record.ts';
import type { Transition } from '../model/refusal.ts';
import { channelTakenBy, seatNumber, seatOf, type Table, type Team } from '../model/table.ts';
import type { OpeningContext, TableContext } from '../services.ts';
import { act } from './actions.ts';
import { answerOpening, hasBeenPlayed, isAllowedHere, openTable, type Party } from './opening.ts';
import { openInThread } from './threads.ts';

function partyOf({ person: presser }: TableContext, { id, players, setup }: MatchRecord): Party {
  const guests = players.flatMap(({ person, side, forgotten }) =>
    forgotten
      ? []
      : { person: person?.id === presser.id ? presser : person, team: (side % 2) as Team },
  );
  return { preferences: setup, guests, rematch: { of: id } };
}

/** The table at which this rematch is already open, in any channel, or else the presser's own here. */
async function tableFor(context: TableContext, record: MatchRecord): Promise<Table | undefined> {
  const { tables, scopeId, channelId, person } = context;
  const ids = record.players.flatMap((player) => player.person?.id ?? []);
  const theirs = (await Promise.all(ids.map((id) => tables.list(scopeId, id)))).flat();
  return (
    theirs.find((table) => table.rematch?.of === record.id) ??
    theirs.find((table) => channelTakenBy(table) === channelId && seatOf(table, person.id))
  );
}

/** Whether the presser asked for this rematch here, and its question has never been posted. */
async function isUnposted(context: TableContext, table: Table): Promise<boolean> {
  const { delivery, person, channelId } = context;
  if (table.match || table.hostId !== person.id || table.channelId !== channelId) return false;
  return !(await delivery.isPosted(table, MAIN));
}

/** Pressing `Rematch` after someone else has accepts their invitation. */
async function joinRematch(context: TableContext, table: Table): Promise<void> {
  const { person, reply, words } = context;
  if (await isUnposted(context, table))
    return act(context, table, ok, (replies) => replies.postTable());
  const sitDown: Transition = (current, now) =>
    (current.match && seatOf(current, person.id) ? lookAtHand(person.id) : join(person))(
      current,
      now,
    );
  return act(context, table, sitDown, (replies) =>
    table.channelId === context.channelId
      ? replies.postHand()
      : reply.ephemeral(words.table.threads.yourTable(channelLink(table.channelId))),
  );
}

export async function askForRematch(
  context: OpeningContext,
  record: MatchRecord,
  where: 'here' | 'thread',
): Promise<unknown> {
  const { tables, scopeId, reply, words } = context;
  if (seatNumber({ seats: record.players }, context.person.id) < 0)
    return reply.refuse(words.refusals.notAPlayer);
  if (await hasBeenPlayed(context)) return undefined;
  const party = partyOf(context, record);

  // The answer is given outside the queue, so that nobody waits for another player's message.
  const answer = await context.openings.add(record.id, async () => {
    const table = await tableFor(context, record);
    if (table) return () => joinRematch(context, table);
    const settings = await context.settings.load(scopeId);
    if (!(await isAllowedHere(context, settings))) return undefined;
    if (where === 'thread') return void (await openInThread(context, settings, party));
    const opened = await openTable(context, settings, party);
    // Another process may have opened it meanwhile.
    const other = opened.ok ? null : await tables.loadAt(scopeId, context.channelId);
    return other?.rematch?.of === record.id
      ? () => joinRematch(context, other)
      : () => answerOpening(context, party, opened);
  });
  return answer?.();
}
