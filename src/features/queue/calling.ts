import type { Message } from '../../platform/delivery/message.ts';
import { confirmMessage } from '../../platform/discord/confirm.ts';
import type { Account } from '../../platform/discord/request.ts';
import { awaitedAt, getReady } from '../../table/model/booking.ts';
import { joinFriend, partnersOf } from '../../table/model/partners.ts';
import { hasLeft, seatOf, soloChannelId } from '../../table/model/table.ts';
import { tableView } from '../../table/model/view.ts';
import { act, actHere, explain } from '../../table/play/actions.ts';
import { wordsFor } from '../../words/languages.ts';
import { QUEUE } from './buttons.ts';
import { callNext, callNextWith, leaveLine, type QueueRefusal } from './model/calls.ts';
import { queueAt } from './model/queue.ts';
import { partnerRequest, placeMessage } from './screens/place.ts';
import type { QueueContext } from './services.ts';

// What `I've got next`, `/domino next` and `/domino join partner:` share.

export function tellWhyNot({ reply, words }: QueueContext, reason: QueueRefusal): Promise<unknown> {
  const isTables = reason === 'no-table' || reason === 'removed';
  return reply.ephemeral(isTables ? words.refusals.plain[reason] : words.queue.refusals[reason]);
}

/** One who has been called to the table is now ready. Any other player sees what follows the match. */
async function answerPlayer(context: QueueContext, channelId: string): Promise<unknown> {
  const { tables, scopeId, person, reply, words } = context;
  const table = await tables.loadAt(scopeId, channelId);
  const own = table && seatOf(table, person.id);
  if (table?.match && own && hasLeft(own)) return explain(context, table, { reason: 'has-left' });
  if (!table || !queueAt(table)) return tellWhyNot(context, 'seated');
  const isAwaited = !table.match && awaitedAt(table).some((seat) => seat.person.id === person.id);
  if (isAwaited && channelId === context.channelId)
    return act(context, table, getReady(person.id), (replies) => replies.postHand());
  return reply.ephemeral(placeMessage(words, tableView(table), person.id));
}

export async function callAlone(context: QueueContext, channelId: string): Promise<unknown> {
  const { queues, scopeId, person, reply, words } = context;
  const called = await queues.change({ scopeId, channelId }, callNext(person));
  if (called.ok) return reply.ephemeral(placeMessage(words, tableView(called.value), person.id));
  const { reason } = called.refusal;
  return reason === 'seated' ? answerPlayer(context, channelId) : tellWhyNot(context, reason);
}

/** Why this account cannot be asked to be a partner here, if so. */
function objectionTo(
  { words, person, canPostInPublic }: QueueContext,
  partner: Account,
): string | false {
  if (partner.isBot) return words.queue.botPartner;
  if (partner.person.id === person.id) return words.queue.refusals['own-partner'];
  return !canPostInPublic && words.queue.cannotAsk;
}

/** Someone who has turned challenges off can still be a partner, but is not notified. */
async function ask(context: QueueContext, request: Message, partnerId: string): Promise<unknown> {
  const isOff = await context.invitations.isOff(context.scopeId, partnerId);
  return context.reply.public(isOff ? { ...request, notifies: [] } : request);
}

export async function callWith(
  context: QueueContext,
  channelId: string,
  partner: Account,
): Promise<unknown> {
  const { queues, scopeId, person, reply, words } = context;
  const objection = objectionTo(context, partner);
  if (objection) return reply.ephemeral(objection);
  const { id } = partner.person;
  const called = await queues.change({ scopeId, channelId }, callNextWith(person, id));
  if (!called.ok) return tellWhyNot(context, called.refusal.reason);
  const table = tableView(called.value);
  // The request goes first: as a follow-up to a private message, others would see it as orphaned.
  await ask(context, partnerRequest(wordsFor(table.locale), 'queuePair', table, person, id), id);
  return reply.ephemeral(placeMessage(words, table, person.id));
}

export async function joinWith(context: QueueContext, partner: Account): Promise<unknown> {
  const { person, reply } = context;
  const objection = objectionTo(context, partner);
  if (objection) return reply.ephemeral(objection);
  const { id } = partner.person;
  return actHere(context, joinFriend(person, id), async (replies) => {
    const table = tableView(replies.table);
    if (!partnersOf(table, person.id).includes(id))
      await ask(
        context,
        partnerRequest(wordsFor(table.locale), 'lobbyPair', table, person, id),
        id,
      );
    await replies.postHand();
  });
}

/**
 * For `/domino leave`. False if the user was not in this channel's line. Someone who plays solo
 * while they wait may have meant that game, so they are asked.
 */
export async function leftLine(context: QueueContext): Promise<boolean> {
  const { tables, scopeId, channelId, person, words, reply } = context;
  const solo = await tables.refAt(scopeId, soloChannelId(person.id));
  const table = solo && (await tables.loadAt(scopeId, channelId));
  const queue = table && queueAt(table);
  if (queue && leaveLine(person.id)(queue, table).ok) {
    const confirmId = QUEUE.lineLeave({ table: table.id, channel: channelId });
    await reply.ephemeral(confirmMessage(words, words.asks.leaveLine, confirmId));
    return true;
  }
  const left = await context.queues.change(context, leaveLine(person.id));
  if (left.ok) await reply.ephemeral(words.queue.notInLine);
  return left.ok;
}
