import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { aboutLobby, aboutTable, act } from '../../table/index.ts';
import { humansAt, join } from '../../table/model/index.ts';
import { CALL } from './buttons.ts';
import { callPlayers } from './call.ts';
import { delist, enlist, withInterest } from './model/call-list.ts';
import { listedMessage, stoppedMessage } from './screens/call.ts';
import type { CallContext } from './services.ts';

export const callHandlers: Binding<CallContext>[] = bind(
  CALL,
  {
    callPlayers: aboutLobby(callPlayers),

    // Coming too late for a seat still answers the call.
    callJoin: aboutTable(async (context, ref) => {
      const { calls, mentions, scopeId, person } = context;
      await act(context, ref, join(person), async (replies) => {
        await replies.postHand();
        // Anyone at the table may have made the call, and can now ask this person for a rematch.
        for (const { person: from } of humansAt(replies.table))
          await mentions.noteAnswer({ scopeId, fromId: from.id, toId: person.id }, 'yes');
      });
      await calls.change(scopeId, (list) => withInterest(list, [person.id]));
    }),

    async callMe(context, { to }) {
      const { calls, mentions, scopeId, person, words, reply } = context;
      if (to === 'off') {
        await calls.change(scopeId, (list) => delist(list, [person.id]));
        return answerPrivately(context, stoppedMessage(words));
      }
      await calls.change(scopeId, (list) => enlist(list, person.id));
      // A new message, so that the home screen stays.
      return reply.note(listedMessage(words, await mentions.isOff(scopeId, person.id)));
    },
  },
  { isPlay: true },
);
