import type { BotContext } from '../src/bot/feature.ts';
import { account, required, subcommand, type UserCommand } from '../src/bot/options/command.ts';
import { presetOption } from '../src/bot/options/game.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { challengeFeature } from '../src/features/challenge/index.ts';
import { issueChallenge } from '../src/features/challenge/issue.ts';
import { soloFeature } from '../src/features/solo/index.ts';
import { startSolo } from '../src/features/solo/start.ts';
import type { Account } from '../src/platform/discord/request.ts';

/** Challenging the bot itself starts a solo game. */
const issue = (context: BotContext, target: Account, preset?: PresetName): Promise<unknown> =>
  target.person.id === context.applicationId
    ? startSolo(context.within(soloFeature), { preset })
    : issueChallenge(context.within(challengeFeature), target, preset);

export const challenge = subcommand({
  name: 'challenge',
  describe: (words) => words.challenge.command,
  isPlay: true,
  options: { player: required(account((words) => words.challenge.player)), rules: presetOption },
  run: (context, { player, rules }) => issue(context, player, rules),
});

export const challengeFromMenu: UserCommand = {
  name: 'Challenge to dominoes',
  run: issue,
};
