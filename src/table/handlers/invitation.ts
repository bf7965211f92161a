import { about } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { nameOf, switchMessage } from '../../features/challenge/screens/challenge.ts';
import { wordsFor } from '../../words/languages.ts';
import { invite } from '../model/invitations.ts';
import { accept, decline } from '../model/rematch.ts';
import type { Table } from '../model/table.ts';
import { act } from '../play/actions.ts';
import { answerAt } from '../play/table-replies.ts';

/** The host of a private table has picked people in its menu. */
const inviteGuests = about(async (context, ref) => {
  const { challenges, picked, person, words, reply } = context;
  const areOff = await Promise.all(
    picked.map((one) => challenges.isOff(ref.scopeId, one.person.id)),
  );
  const barred = picked.filter(
    (one, at) => one.isBot || (areOff[at] && one.person.id !== person.id),
  );
  const guests = picked.filter((one) => !barred.includes(one)).map((one) => one.person);
  await act(context, ref, invite(person.id, guests), async (replies) => {
    await replies.updateTable();
    if (barred.length > 0)
      await reply.ephemeral(words.privateTable.notInvited(barred.map((one) => nameOf(one.person))));
  });
});

function sayDeclined({ reply, person }: Context, table: Table): Promise<unknown> {
  const words = wordsFor(table.locale);
  const said = table.rematch ? words.table.rematch : words.privateTable;
  return reply.public({ content: said.declined(nameOf(person)) });
}

/** A host can invite again after every no, so the invitation has the switch. It also declines. */
const turnOff = about(async (context, ref) => {
  const { challenges, tables, person, words, reply } = context;
  await challenges.setOff(ref.scopeId, person.id, true);
  const declined = await tables.change(ref, decline(person.id), context.id);
  if (declined.ok)
    await answerAt(context, declined.value, ({ table }) => sayDeclined(context, table));
  return reply.ephemeral(switchMessage(words, true));
});

export const invitationButtons = {
  invite: inviteGuests,
  accept: about((context, ref) =>
    act(context, ref, accept(context.person.id), (replies) => replies.postHand()),
  ),
  decline: about((context, ref) =>
    act(context, ref, decline(context.person.id), ({ table }) => sayDeclined(context, table)),
  ),
  'invitations-off': turnOff,
};
