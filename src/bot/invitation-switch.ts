import { type Binding, bind } from '../platform/discord/buttons.ts';
import { answerPrivately } from '../platform/discord/index.ts';
import { INVITATION_SWITCH } from '../table/index.ts';
import { switchMessage } from '../table/screens/index.ts';
import type { BotContext } from './feature.ts';

export const switchHandlers: Binding<BotContext>[] = bind(
  INVITATION_SWITCH,
  {
    async challenges(context, { to, offer }) {
      const { mentions, features, scopeId, person, words } = context;
      await mentions.setOff(scopeId, person.id, to === 'off');
      if (offer)
        await features.tell((feature) => feature.declineOffer?.(context.within(feature), offer));
      return answerPrivately(context, switchMessage(words, to === 'off'));
    },

    async challengeSwitch({ mentions, scopeId, person, words, reply }) {
      return reply.ephemeral(switchMessage(words, await mentions.isOff(scopeId, person.id)));
    },
  },
  { isPlay: true },
);
