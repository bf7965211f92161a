import { account, required, subcommand, type UserCommand } from '../src/bot/options/command.ts';
import { presetOption } from '../src/bot/options/game.ts';
import { issueChallenge } from '../src/features/challenge/issue.ts';

export const challenge = subcommand({
  name: 'challenge',
  describe: (words) => words.challenge.command,
  isPlay: true,
  options: { player: required(account((words) => words.challenge.player)), rules: presetOption },
  run: (context, { player, rules }) => issueChallenge(context, player, rules),
});

export const challengeFromMenu: UserCommand = {
  name: 'Challenge to dominoes',
  run: issueChallenge,
};
