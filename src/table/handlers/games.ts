import { combine, parsePreset } from '../../engine/index.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { GAMES } from '../buttons.ts';
import { parseOffer } from '../play/offer.ts';
import { isAllowedHere, partyOf } from '../play/opening.ts';
import { takeOffer } from '../play/threads.ts';
import { answerUnknown } from '../play/unknown-button.ts';
import { allGamesMessage, rulesMessage } from '../screens/games.ts';
import { fullRules } from '../screens/rules.ts';
import type { OpeningContext } from '../services.ts';

export const gameHandlers: Binding<OpeningContext>[] = bind(GAMES, {
  allGames: ({ reply, words }) => reply.update(allGamesMessage(words)),

  rulesOf(context) {
    const { reply, words, chosen } = context;
    const preset = parsePreset(chosen);
    if (!preset) return answerUnknown(context);
    return reply.update(
      rulesMessage(words, fullRules(words, { preset, rules: combine(preset, {}) })),
    );
  },

  async thread(context, args) {
    const offer = parseOffer(args.offer);
    if (!offer) return answerUnknown(context);
    const settings = await context.settings.load(context.scopeId);
    return (
      (await isAllowedHere(context, settings)) &&
      takeOffer(context, settings, partyOf(context, offer))
    );
  },
});
