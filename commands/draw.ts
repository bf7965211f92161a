import { moveByTyping } from '../src/discord/answers.ts';
import { subcommand } from '../src/discord/command.ts';
import { drawTile } from '../src/tables/play.ts';

export const draw = subcommand({
  name: 'draw',
  describe: (words) => words.commands.draw,
  run: (context) => moveByTyping(context, drawTile({ userId: context.person.id })),
});
