import { subcommand } from '../src/bot/index.ts';
import { moveByTyping } from '../src/table/index.ts';
import { drawTile } from '../src/table/model/index.ts';

export const draw = subcommand({
  name: 'draw',
  describe: (words) => words.commands.draw,
  isPlay: true,
  run: (context) => moveByTyping(context, drawTile({ userId: context.person.id })),
});
