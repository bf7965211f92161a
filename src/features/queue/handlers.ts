import { ok } from '../../base/result.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { forPartner, showPartnerAnswer } from '../../table/index.ts';
import { tableView } from '../../table/model/index.ts';
import { QUEUE } from './buttons.ts';
import { joinLine, tellWhyNot } from './calling.ts';
import {
  acceptPartner,
  declinePartner,
  leaveLine,
  playOn,
  type QueueChange,
} from './model/calls.ts';
import { changeQueue } from './queues.ts';
import { placeMessage } from './screens/place.ts';
import type { QueueContext } from './services.ts';

type LineHandler = Handler<QueueContext, ArgsOf<typeof QUEUE.queue>>;

/** Commits a change, and rewrites the private message that shows the user's place in the line. */
const onPlace =
  (decide: (userId: string) => QueueChange): LineHandler =>
  async (context, { channel: channelId }) => {
    const { scopeId, person, reply, words } = context;
    const changed = await changeQueue(context, { scopeId, channelId }, decide(person.id));
    return reply.update(
      changed.ok
        ? placeMessage(words, tableView(changed.value), person.id)
        : { content: words.queue.notInLine },
    );
  };

const refresh = onPlace(() => ok);

const choosePartner: LineHandler = (context, args) => {
  const [partner] = context.picked;
  return partner ? joinLine(context, args.channel, partner) : refresh(context, args);
};

const answerRequest = forPartner<QueueContext>(async (context, answer) => {
  const { scopeId, person, reply, words } = context;
  const { channel: channelId, asker } = answer;
  const isYes = answer.answer === 'yes';
  const change = isYes ? acceptPartner(person, asker) : declinePartner(person.id, asker);
  const changed = await changeQueue(context, { scopeId, channelId }, change);
  if (!changed.ok) return tellWhyNot(context, changed.refusal.reason);
  await showPartnerAnswer(context, changed.value, answer);
  return isYes && reply.ephemeral(placeMessage(words, tableView(changed.value), person.id));
});

export const queueHandlers: Binding<QueueContext>[] = bind(QUEUE, {
  queue: (context, { channel }) => joinLine(context, channel),
  queuePlace: refresh,
  queueLeave: onPlace((userId) => playOn(userId, false)),
  lineLeave: onPlace(leaveLine),
  queueStay: onPlace((userId) => playOn(userId, true)),
  queuePartner: choosePartner,
  queuePair: answerRequest,
});
