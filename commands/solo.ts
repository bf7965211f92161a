import { choice, presetOption, subcommand } from '../src/bot/index.ts';
import { nameOfCharacter, RIVALS, rungOf } from '../src/computer/index.ts';
import { soloFeature, startSolo } from '../src/features/solo/index.ts';

export const solo = subcommand({
  name: 'solo',
  describe: (words) => words.solo.command,
  isPlay: true,
  options: {
    rules: presetOption,
    rival: choice(
      (words) => words.solo.option,
      RIVALS,
      (_, rival) => `${rungOf(rival)}. ${nameOfCharacter(rival)}`,
    ),
  },
  run: (context, { rules, rival }) =>
    startSolo(context.within(soloFeature), { preset: rules, rival }),
});
