import { ok } from '../../base/result.ts';
import type { Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { visibleName } from '../../platform/discord/names.ts';
import { mention, quoted } from '../../platform/discord/text.ts';
import { acceptFriend } from '../../table/model/partners.ts';
import type { Table } from '../../table/model/table.ts';
import { tableView } from '../../table/model/view.ts';
import { act, explain } from '../../table/play/actions.ts';
import { wordsFor } from '../../words/languages.ts';
import { callAlone, callWith, tellWhyNot } from './calling.ts';
import {
  acceptPartner,
  declinePartner,
  leaveLine,
  playOn,
  type QueueChange,
} from './model/calls.ts';
import { placeMessage } from './screens/place.ts';

/** Rewrites the private message that shows one's place. */
const onPlace =
  (decide: (userId: string) => QueueChange): Handler =>
  async ({ queues, scopeId, person, reply, words }, [, channelId = '']) => {
    const changed = await queues.change({ scopeId, channelId }, decide(person.id));
    return reply.update(
      changed.ok
        ? placeMessage(words, tableView(changed.value), person.id)
        : { content: words.queue.notInLine },
    );
  };

const look = onPlace(() => ok);

const choosePartner: Handler = (context, args) => {
  const [partner] = context.picked;
  return partner ? callWith(context, args[1] ?? '', partner) : look(context, args);
};

interface Answer {
  readonly tableId: string;
  readonly channelId: string;
  readonly askerId: string;
  readonly isYes: boolean;
}

/** Only the person who was asked can answer. */
const onRequest =
  (handle: (context: Context, answer: Answer) => Promise<unknown>): Handler =>
  (context, [tableId = '', channelId = '', askerId = '', partnerId, answer]) =>
    context.person.id === partnerId
      ? handle(context, { tableId, channelId, askerId, isYes: answer === 'yes' })
      : context.reply.ephemeral(context.words.queue.askedAnother);

function showAnswer({ reply, person }: Context, table: Table, answer: Answer): Promise<unknown> {
  const { accepted, declined } = wordsFor(table.locale).queue;
  const tell = answer.isYes ? accepted : declined;
  return reply.update({ content: tell(quoted(visibleName(person)), mention(answer.askerId)) });
}

const pairInLine = onRequest(async (context, answer) => {
  const { queues, scopeId, person, reply, words } = context;
  const { channelId, askerId, isYes } = answer;
  const change = isYes ? acceptPartner(person, askerId) : declinePartner(person.id, askerId);
  const changed = await queues.change({ scopeId, channelId }, change);
  if (!changed.ok) return tellWhyNot(context, changed.refusal.reason);
  await showAnswer(context, changed.value, answer);
  return isYes && reply.ephemeral(placeMessage(words, tableView(changed.value), person.id));
});

const pairInLobby = onRequest(async (context, answer) => {
  const ref = { scopeId: context.scopeId, id: answer.tableId };
  if (answer.isYes) {
    return act(context, ref, acceptFriend(context.person, answer.askerId), async (replies) => {
      await showAnswer(context, replies.table, answer);
      await replies.postHand();
    });
  }
  const table = await context.tables.load(ref);
  return table
    ? showAnswer(context, table, answer)
    : explain(context, ref, { reason: 'match-over' });
});

export const queueButtons = {
  queue: ((context, [, channelId = '']) => callAlone(context, channelId)) satisfies Handler,
  'queue-place': look,
  'queue-leave': onPlace((userId) => playOn(userId, false)),
  'line-leave': onPlace(leaveLine),
  'queue-stay': onPlace((userId) => playOn(userId, true)),
  'queue-partner': choosePartner,
  'queue-pair': pairInLine,
  'lobby-pair': pairInLobby,
};
