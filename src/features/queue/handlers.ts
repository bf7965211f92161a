import { ok } from '../../base/result.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { visibleName } from '../../platform/discord/names.ts';
import { mention, quoted } from '../../platform/discord/text.ts';
import { acceptFriend } from '../../table/model/partners.ts';
import type { Table } from '../../table/model/table.ts';
import { tableView } from '../../table/model/view.ts';
import { act, explain } from '../../table/play/actions.ts';
import { wordsFor } from '../../words/languages.ts';
import { QUEUE } from './buttons.ts';
import { callAlone, callWith, tellWhyNot } from './calling.ts';
import {
  acceptPartner,
  declinePartner,
  leaveLine,
  playOn,
  type QueueChange,
} from './model/calls.ts';
import { placeMessage } from './screens/place.ts';
import type { QueueContext } from './services.ts';

type LineHandler = Handler<QueueContext, ArgsOf<typeof QUEUE.queue>>;

/** Rewrites the private message that shows one's place. */
const onPlace =
  (decide: (userId: string) => QueueChange): LineHandler =>
  async ({ queues, scopeId, person, reply, words }, { channel: channelId }) => {
    const changed = await queues.change({ scopeId, channelId }, decide(person.id));
    return reply.update(
      changed.ok
        ? placeMessage(words, tableView(changed.value), person.id)
        : { content: words.queue.notInLine },
    );
  };

const look = onPlace(() => ok);

const choosePartner: LineHandler = (context, args) => {
  const [partner] = context.picked;
  return partner ? callWith(context, args.channel, partner) : look(context, args);
};

interface Answer {
  readonly tableId: string;
  readonly channelId: string;
  readonly askerId: string;
  readonly isYes: boolean;
}

/** Only the person who was asked can answer. */
const onRequest =
  (
    handle: (context: QueueContext, answer: Answer) => Promise<unknown>,
  ): Handler<QueueContext, ArgsOf<typeof QUEUE.queuePair>> =>
  (context, { table, channel, asker, partner, answer }) =>
    context.person.id === partner
      ? handle(context, {
          tableId: table,
          channelId: channel,
          askerId: asker,
          isYes: answer === 'yes',
        })
      : context.reply.ephemeral(context.words.queue.askedAnother);

function showAnswer(
  { reply, person }: QueueContext,
  table: Table,
  answer: Answer,
): Promise<unknown> {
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

export const queueHandlers: Binding<QueueContext>[] = bind(QUEUE, {
  queue: (context, { channel }) => callAlone(context, channel),
  queuePlace: look,
  queueLeave: onPlace((userId) => playOn(userId, false)),
  lineLeave: onPlace(leaveLine),
  queueStay: onPlace((userId) => playOn(userId, true)),
  queuePartner: choosePartner,
  queuePair: pairInLine,
  lobbyPair: pairInLobby,
});
