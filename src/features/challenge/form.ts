import type { CommandRunner } from '../../bot/feature.ts';
import { LISTED_GAMES } from '../../engine/index.ts';
import { type Binding, bind } from '../../platform/discord/buttons.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { PACES, pacesIn } from '../../table/model/index.ts';
import { CHALLENGE_FORM } from './buttons.ts';
import type { Terms } from './model/challenges.ts';
import { formMessage } from './screens/form.ts';
import type { ChallengeContext } from './services.ts';

async function showForm(context: ChallengeContext, terms: Terms): Promise<unknown> {
  const { words, settings, scopeId, hasBot } = context;
  const usual = await settings.load(scopeId);
  // Naming the server's own game would drop its house rules.
  const preset = terms.preset === usual.preset ? undefined : terms.preset;
  return answerPrivately(context, formMessage(words, { ...terms, preset }, usual, pacesIn(hasBot)));
}

export const formHandlers: Binding<ChallengeContext & CommandRunner>[] = bind(CHALLENGE_FORM, {
  challengeForm: (context) => showForm(context, {}),

  challengeGame: (context, { pace }) =>
    showForm(context, { preset: LISTED_GAMES.find((one) => one === context.chosen), pace }),

  challengeClock: (context, { preset }) =>
    showForm(context, { preset, pace: PACES.find((one) => one === context.chosen) }),

  // A menu of people can be emptied, which asks nobody.
  challengePlayer: async (context, { preset, pace }) =>
    context.chosen &&
    context.runCommand('domino', 'challenge', {
      player: context.chosen,
      ...(preset && { rules: preset }),
      ...(pace && { clock: pace }),
    }),
});
