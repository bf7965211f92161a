import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { quotedName } from '../../platform/discord/index.ts';
import { wordsIn } from '../../words/in-chat.ts';
import { INVITATION } from '../buttons.ts';
import { accept, decline } from '../model/held-seats.ts';
import { tableView } from '../model/view.ts';
import { act } from '../play/actions.ts';
import { leaveOrEnd, showVote } from '../play/closing.ts';
import { answerAt, type TableReplies } from '../play/table-replies.ts';
import { declinedMessage } from '../screens/invitation.ts';
import { switchMessage } from '../screens/invitation-switch.ts';
import type { TableContext } from '../services.ts';
import { aboutTable } from './about.ts';

type InvitationContext = TableContext<'mentions'>;

async function sayDeclined(
  context: InvitationContext,
  replies: TableReplies,
  on?: 'table',
): Promise<unknown> {
  const { mentions, scopeId, reply, person, addedTo } = context;
  const { table } = replies;
  if (on) await replies.updateTable();
  await mentions.noteAnswer({ scopeId, fromId: table.hostId, toId: person.id }, 'no');
  const words = wordsIn(scopeId, table.locale);
  return reply.public(declinedMessage(words, addedTo, tableView(table), quotedName(person)));
}

export const invitationHandlers: Binding<InvitationContext>[] = bind(
  INVITATION,
  {
    accept: aboutTable((context, ref, { on }) =>
      act(context, ref, accept(context.person.id), (replies) =>
        on ? replies.postHandFromTable() : replies.postHand(),
      ),
    ),
    decline: aboutTable((context, ref, { on }) =>
      act(context, ref, decline(context.person.id), (replies) => sayDeclined(context, replies, on)),
    ),
    standUp: aboutTable((context, ref) =>
      leaveOrEnd(context, ref, { way: 'leave-lobby' }, showVote(context)),
    ),
    // It also declines this invitation, so that the seat is free at once.
    invitationsOff: aboutTable(async (context, ref, { on }) => {
      const { mentions, tables, person, words, reply } = context;
      await mentions.setOff(ref.scopeId, person.id, true);
      const declined = await tables.change(ref, decline(person.id), context.id);
      if (declined.ok)
        await answerAt(context, declined.value, (replies) => sayDeclined(context, replies, on));
      return reply.ephemeral(switchMessage(words, true));
    }),
  },
  { isPlay: true },
);
