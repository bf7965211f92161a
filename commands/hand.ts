import { subcommand } from '../src/bot/index.ts';
import { gameHere, showHand } from '../src/table/index.ts';

export const hand = subcommand({
  name: 'hand',
  describe: (words) => words.commands.hand,
  isPlay: true,
  async run(context) {
    const ref = await gameHere(context);
    if (ref) await showHand(context, ref);
  },
});
