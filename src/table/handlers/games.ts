import { parsePreset } from '../../engine/presets/index.ts';
import { combine } from '../../engine/resolve.ts';
import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { GAMES } from '../buttons.ts';
import { parseOffer } from '../play/offer.ts';
import { isAllowedHere, partyOf } from '../play/opening.ts';
import { takeOffer } from '../play/threads.ts';
import { allGamesMessage, rulesMessage } from '../screens/games.ts';
import { fullRules } from '../screens/rules.ts';
import type { TableContext } from '../services.ts';

export const gameHandlers: Binding<TableContext>[] = bind(GAMES, {
  allGames: ({ reply, words }) => reply.update(allGamesMessage(words)),

  rulesOf({ reply, words, chosen }) {
    const preset = parsePreset(chosen);
    if (!preset) return reply.ephemeral(words.refusals.unknown);
    return reply.update(
      rulesMessage(words, fullRules(words, { preset, rules: combine(preset, {}) })),
    );
  },

  async thread(context, args) {
    const offer = parseOffer(args.offer);
    if (!offer) return context.reply.ephemeral(context.words.refusals.unknown);
    const settings = await context.settings.load(context.scopeId);
    return (
      (await isAllowedHere(context, settings)) &&
      takeOffer(context, settings, partyOf(context, offer))
    );
  },
});
