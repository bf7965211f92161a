import { type Binding, bind, type Handler } from '../../platform/discord/buttons.ts';
import { quotedName } from '../../platform/discord/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { INVITATION } from '../buttons.ts';
import { accept, decline } from '../model/invitations.ts';
import type { Table } from '../model/table.ts';
import { act } from '../play/actions.ts';
import { answerAt } from '../play/table-replies.ts';
import { switchMessage } from '../screens/invitation-switch.ts';
import type { TableContext } from '../services.ts';
import { aboutTable, type NamesTable } from './about.ts';

type InvitationContext = TableContext<'mentions'>;

async function sayDeclined(context: InvitationContext, table: Table): Promise<unknown> {
  const { mentions, scopeId, reply, person } = context;
  await mentions.noteAnswer({ scopeId, fromId: table.hostId, toId: person.id }, 'no');
  const words = wordsFor(table.locale);
  const said = table.rematch ? words.table.rematch : words.privateTable;
  return reply.public({ content: said.declined(quotedName(person)) });
}

/** Turns invitations off and declines this one. Otherwise a host could invite again after each no. */
const turnOff: Handler<InvitationContext, NamesTable> = aboutTable(async (context, ref) => {
  const { mentions, tables, person, words, reply } = context;
  await mentions.setOff(ref.scopeId, person.id, true);
  const declined = await tables.change(ref, decline(person.id), context.id);
  if (declined.ok)
    await answerAt(context, declined.value, ({ table }) => sayDeclined(context, table));
  return reply.ephemeral(switchMessage(words, true));
});

export const invitationHandlers: Binding<InvitationContext>[] = bind(
  INVITATION,
  {
    accept: aboutTable((context, ref, { on }) =>
      act(context, ref, accept(context.person.id), (replies) =>
        on ? replies.postHandFromTable() : replies.postHand(),
      ),
    ),
    decline: aboutTable((context, ref, { on }) =>
      act(context, ref, decline(context.person.id), async (replies) => {
        if (on) await replies.updateTable();
        await sayDeclined(context, replies.table);
      }),
    ),
    invitationsOff: turnOff,
  },
  { isPlay: true },
);
