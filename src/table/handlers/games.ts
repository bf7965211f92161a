import { parsePreset } from '../../engine/index.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { GAMES } from '../buttons.ts';
import { parseOffer } from '../play/offer.ts';
import { isAllowedHere, partyOf } from '../play/opening.ts';
import { rulesPage } from '../play/rules.ts';
import { takeOffer } from '../play/threads.ts';
import { answerUnknown } from '../play/unknown-button.ts';
import { allGamesMessage } from '../screens/games.ts';
import type { OpeningContext } from '../services.ts';

export const gameHandlers: Binding<OpeningContext>[] = bind(GAMES, {
  allGames: ({ reply, words }) => reply.update(allGamesMessage(words)),

  async rulesOf(context) {
    const preset = parsePreset(context.chosen);
    return preset ? context.reply.update(await rulesPage(context, preset)) : answerUnknown(context);
  },

  rulesPage: async (context, { page, game = '' }) =>
    context.reply.update(await rulesPage(context, parsePreset(game), page)),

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
