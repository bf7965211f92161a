import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { PARTNERS } from '../buttons.ts';
import { acceptFriend } from '../model/partners.ts';
import { act, explain } from '../play/actions.ts';
import { forPartner, showPartnerAnswer } from '../play/partners.ts';
import type { TableContext } from '../services.ts';

export const partnerHandlers: Binding<TableContext<'mentions'>>[] = bind(PARTNERS, {
  lobbyPair: forPartner(async (context, answer) => {
    const ref = { scopeId: context.scopeId, id: answer.table };
    if (answer.answer === 'yes') {
      return act(context, ref, acceptFriend(context.person, answer.asker), async (replies) => {
        await showPartnerAnswer(context, replies.table, answer);
        await replies.postHand();
      });
    }
    const table = await context.tables.load(ref);
    return table
      ? showPartnerAnswer(context, table, answer)
      : explain(context, ref, { reason: 'match-over' });
  }),
});
