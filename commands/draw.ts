import { subcommand } from '../src/bot/options/command.ts';
import { drawTile } from '../src/table/model/play.ts';
import { moveByTyping } from '../src/table/play/actions.ts';

export const draw = subcommand({
  name: 'draw',
  describe: (words) => words.commands.draw,
  isPlay: true,
  run: (context) => moveByTyping(context, drawTile({ userId: context.person.id })),
});
