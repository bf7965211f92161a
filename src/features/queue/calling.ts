import { type Account, confirmMessage } from '../../platform/discord/index.ts';
import {
  act,
  answerAt,
  askPartner,
  explain,
  objectionToPartner,
  refusesBlocked,
} from '../../table/index.ts';
import {
  accept,
  awaitedAt,
  hasLeft,
  seatOf,
  soloChannelId,
  type Table,
  tableView,
} from '../../table/model/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { QUEUE } from './buttons.ts';
import { callNext, callNextWith, leaveLine, type QueueRefusal } from './model/calls.ts';
import { queueAt } from './model/queue.ts';
import { changeQueue } from './queues.ts';
import { lineOf } from './screens/line.ts';
import { outOfLineMessage, placeMessage } from './screens/place.ts';
import type { QueueContext } from './services.ts';

export function tellWhyNot({ reply, words }: QueueContext, reason: QueueRefusal): Promise<unknown> {
  const texts = {
    ...words.refusals.plain,
    ...words.queue.refusals,
    'own-partner': words.partners.ownPartner,
  };
  return reply.refuse(texts[reason]);
}

/** Answers with where the user stands. The table's delivery keeps that true, or deletes it. */
export function showPlace(
  context: QueueContext,
  table: Table,
  kind: 'ephemeral' | 'update' = 'ephemeral',
): Promise<unknown> {
  const { reply, words, person, channelId } = context;
  const message = placeMessage(words, tableView(table), person.id);
  // A hand must not move to another channel, such as the one with a list of tables.
  if (!message || table.ended || table.channelId !== channelId)
    return reply.note(message ?? outOfLineMessage(words, lineOf(table)), kind);
  const mode = { reading: { panel: 'place' } } as const;
  return answerAt(context, table, (replies) =>
    kind === 'update' ? replies.updateHand(mode) : replies.postHand(mode),
  );
}

/**
 * Answers a seated player who presses `I've got next`. If the table is waiting for them, it counts as
 * `Ready`. Otherwise they are shown what happens after the match.
 */
async function answerPlayer(context: QueueContext, channelId: string): Promise<unknown> {
  const { tables, scopeId, person } = context;
  const table = await tables.loadAt(scopeId, channelId);
  const own = table && seatOf(table, person.id);
  if (table?.match && own && hasLeft(own)) return explain(context, table, { reason: 'has-left' });
  if (!table || !queueAt(table)) return tellWhyNot(context, 'seated');
  const isAwaited = awaitedAt(table).some((seat) => seat.person.id === person.id);
  if (isAwaited && channelId === context.channelId)
    return act(context, table, accept(person.id), (replies) => replies.postHand());
  return showPlace(context, table);
}

export async function callAlone(
  context: QueueContext,
  channelId: string,
  kind?: 'update',
): Promise<unknown> {
  const { scopeId, person } = context;
  if (await refusesBlocked(context)) return undefined;
  const called = await changeQueue(context, { scopeId, channelId }, callNext(person));
  if (called.ok) return showPlace(context, called.value, kind);
  const { reason } = called.refusal;
  return reason === 'seated' ? answerPlayer(context, channelId) : tellWhyNot(context, reason);
}

async function callWith(
  context: QueueContext,
  channelId: string,
  partner: Account,
): Promise<unknown> {
  const { scopeId, person, reply } = context;
  const objection = objectionToPartner(context, partner);
  if (objection) return reply.ephemeral(objection);
  const { id } = partner.person;
  if (await refusesBlocked(context, id)) return undefined;
  const called = await changeQueue(context, { scopeId, channelId }, callNextWith(person, id));
  if (!called.ok) return tellWhyNot(context, called.refusal.reason);
  const table = called.value;
  // The request goes first: as a follow-up to a private message, others would see it as orphaned.
  await askPartner(context, table, id, wordsFor(table.locale).queue.asksInLine, QUEUE.queuePair);
  return showPlace(context, table);
}

export const joinLine = (
  context: QueueContext,
  channelId: string,
  partner?: Account,
): Promise<unknown> =>
  partner ? callWith(context, channelId, partner) : callAlone(context, channelId);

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
    await reply.ephemeral(confirmMessage(words, words.queue.askToLeave, confirmId));
    return true;
  }
  const left = await changeQueue(context, { scopeId, channelId }, leaveLine(person.id));
  if (left.ok) await reply.note(words.queue.notInLine);
  return left.ok;
}
