import { required, subcommand } from '../../src/bot/options/command.ts';
import { clockOption } from '../../src/bot/options/game.ts';
import { save } from './save.ts';

export const clock = subcommand({
  name: 'clock',
  describe: (words) => words.commands.adminClock,
  options: { clock: required(clockOption) },
  run: (context, values) => save(context, () => ({ pace: values.clock })),
});
