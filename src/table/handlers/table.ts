import type { Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { LOBBY, TABLE } from '../buttons.ts';
import { accept } from '../model/held-seats.ts';
import { addComputer, deal } from '../model/lobby.ts';
import { askForNextRound, fetchHand, join } from '../model/presence.ts';
import type { Transition } from '../model/refusal.ts';
import { act } from '../play/actions.ts';
import { leaveOrEnd } from '../play/closing.ts';
import type { TableAnswer, TableReplies } from '../play/table-replies.ts';
import type { TableContext } from '../services.ts';
import type { NamesTable } from './about.ts';
import { aboutTable } from './about.ts';

// The buttons of the public message.

type Decide = (context: TableContext) => Transition;

const onTable = (
  decide: Decide,
  answer: TableAnswer = (replies) => replies.updateTable(),
): Handler<TableContext, NamesTable> =>
  aboutTable((context, ref) => act(context, ref, decide(context), answer));

/** A hand stays in its table's channel, so `Ready` in another is answered with the way there. */
function answerReady(context: TableContext, replies: TableReplies): Promise<unknown> {
  const { channelId } = replies.table;
  if (channelId === context.channelId) return replies.showHand();
  return answerPrivately(context, {
    content: context.words.booking.readyAt(channelLink(channelId)),
  });
}

export const lobbyHandlers: Binding<TableContext>[] = bind(
  LOBBY,
  {
    join: onTable(({ person }) => join(person)),
    leave: aboutTable((context, ref, { from }) =>
      leaveOrEnd(context, ref, { way: from === 'match' ? 'leave' : 'leave-lobby' }, (replies) => {
        if (!context.pressedInPrivate) return replies.updateTable();
        const { reply, words } = context;
        return from ? replies.updateHand() : reply.update({ content: words.notes.leftLobby });
      }),
    ),
    computer: onTable(({ person }) => addComputer(person.id)),
    deal: onTable(({ person }) => deal(person.id)),
    dealNow: onTable(
      ({ person }) => deal(person.id),
      (replies) => replies.postHand(),
    ),
    sit: aboutTable((context, ref) =>
      act(context, ref, accept(context.person.id), (replies) => answerReady(context, replies)),
    ),
  },
  { isPlay: true },
);

export const tableHandlers: Binding<TableContext>[] = bind(
  TABLE,
  {
    hand: onTable(
      ({ person }) => fetchHand(person.id),
      (replies) => replies.postHandFromTable(),
    ),
    next: aboutTable((context, ref, { round }) =>
      act(context, ref, askForNextRound(context.person.id, round), (replies) =>
        replies.updateTable(),
      ),
    ),
  },
  { isPlay: true },
);
