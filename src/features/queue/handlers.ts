import { ok } from '../../base/result.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { forPartner, leaveOrEnd, refusesBlocked, showPartnerAnswer } from '../../table/index.ts';
import { awaitedAt } from '../../table/model/index.ts';
import { QUEUE } from './buttons.ts';
import { callAlone, joinLine, showPlace, tellWhyNot } from './calling.ts';
import {
  acceptPartner,
  declinePartner,
  leaveLine,
  playOn,
  type QueueChange,
} from './model/calls.ts';
import { queueAt } from './model/queue.ts';
import { changeQueue } from './queues.ts';
import { outOfLineMessage } from './screens/place.ts';
import type { QueueContext } from './services.ts';

type LineHandler = Handler<QueueContext, ArgsOf<typeof QUEUE.queue>>;

/** Commits a change, and rewrites the private message that shows the user's place in the line. */
const onPlace =
  (decide: (userId: string) => QueueChange): LineHandler =>
  async (context, line) => {
    const { delivery, scopeId, messageId, person, reply, words } = context;
    // Delivery would delete the pressed message of someone who leaves the line, before it is answered.
    if (messageId) await delivery.release({ scopeId, id: line.table }, person.id, messageId);
    const ref = { scopeId, channelId: line.channel };
    const changed = await changeQueue(context, ref, decide(person.id));
    return changed.ok
      ? showPlace(context, changed.value, 'update')
      : reply.note(outOfLineMessage(words, line), 'update');
  };

const refresh = onPlace(() => ok);

const choosePartner: LineHandler = (context, args) => {
  const [partner] = context.picked;
  return partner ? joinLine(context, args.channel, partner) : refresh(context, args);
};

const answerRequest = forPartner<QueueContext>(async (context, answer) => {
  const { scopeId, person } = context;
  const { channel: channelId, asker } = answer;
  const isYes = answer.answer === 'yes';
  if (isYes && (await refusesBlocked(context))) return undefined;
  const change = isYes ? acceptPartner(person, asker) : declinePartner(person.id, asker);
  const changed = await changeQueue(context, { scopeId, channelId }, change);
  if (!changed.ok) return tellWhyNot(context, changed.refusal.reason);
  await showPartnerAnswer(context, changed.value, answer);
  return isYes && showPlace(context, changed.value);
});

const giveUpPlace = onPlace((userId) => playOn(userId, false));

/** The place may have become a call since its message was written. Then the seat is given up. */
const leave: LineHandler = async (context, line) => {
  const { tables, scopeId, person, reply, words } = context;
  const table = await tables.loadAt(scopeId, line.channel);
  const isCalled =
    table?.booking &&
    queueAt(table) &&
    awaitedAt(table).some((seat) => seat.person.id === person.id);
  if (!isCalled) return giveUpPlace(context, line);
  return leaveOrEnd(context, table, { way: 'leave-lobby' }, () =>
    reply.note(outOfLineMessage(words, line), 'update'),
  );
};

export const queueHandlers: Binding<QueueContext>[] = bind(QUEUE, {
  queue: (context, { channel }) => joinLine(context, channel),
  queuePlace: refresh,
  queueAgain: (context, { channel }) => callAlone(context, channel, 'update'),
  queueLeave: leave,
  lineLeave: onPlace(leaveLine),
  queueStay: onPlace((userId) => playOn(userId, true)),
  queuePartner: choosePartner,
  queuePair: answerRequest,
});
