import type { BotContext } from '../src/bot/feature.ts';
import {
  account,
  clockOption,
  presetOption,
  required,
  subcommand,
  type UserCommand,
} from '../src/bot/index.ts';
import {
  CHALLENGE_FORM,
  challengeFeature,
  issueChallenge,
  type Terms,
} from '../src/features/challenge/index.ts';
import type { Account } from '../src/platform/discord/index.ts';

/** A challenge to the bot itself goes to the feature that takes it, if there is one. */
function issue(context: BotContext, target: Account, terms: Terms = {}): Promise<unknown> {
  const taker = context.features.list.find((feature) => feature.botChallenged);
  return target.person.id === context.applicationId && taker?.botChallenged
    ? taker.botChallenged(context.within(taker), terms.preset)
    : issueChallenge(context.within(challengeFeature), target, terms);
}

export const challenge = subcommand({
  name: 'challenge',
  describe: (words) => words.challenge.command,
  more: { label: (words) => words.home.challenge, opens: CHALLENGE_FORM.challengeForm() },
  isPlay: true,
  options: {
    player: required(account((words) => words.challenge.player)),
    rules: presetOption,
    clock: clockOption,
  },
  run: (context: BotContext, { player, rules, clock }) =>
    issue(context, player, { preset: rules, pace: clock }),
});

export const challengeFromMenu: UserCommand = {
  name: 'Challenge to dominoes',
  run: issue,
};
