import { showHand, tableHere } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';

export const hand = subcommand({
  name: 'hand',
  describe: (words) => words.commands.hand,
  async run(context) {
    const ref = await tableHere(context);
    if (ref) await showHand(context, ref);
  },
});
