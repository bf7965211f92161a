import { about } from '../../bot/buttons/handler.ts';
import { playOn } from '../model/ending.ts';
import { tableView } from '../model/view.ts';
import { act } from '../play/actions.ts';
import { leaveOrEnd, WAYS } from '../play/closing.ts';
import { votedMessage } from '../screens/vote.ts';

// These appear on the table, on hands and on private answers, so each is answered in private.

const end = about((context, ref, [meant]) =>
  leaveOrEnd(context, ref, { way: 'vote', meant }, ({ table }) =>
    context.reply.ephemeral(votedMessage(context.words, tableView(table))),
  ),
);

/** The permission is checked again, since it can be taken away between asking and confirming. */
const confirm = about((context, ref, [confirmed = '', named]) => {
  const allowed = WAYS.filter((way) => way !== 'moderate' || context.isModerator);
  const way = allowed.find((one) => one === named) ?? 'vote';
  return leaveOrEnd(context, ref, { way, confirmed }, ({ table }) =>
    context.reply.update(votedMessage(context.words, tableView(table))),
  );
});

export const voteButtons = {
  end,
  'end-now': confirm,
  'play-on': about((context, ref) =>
    act(context, ref, playOn(context.person.id), (replies) => replies.postHand()),
  ),
};
