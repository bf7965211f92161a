import { clockOption, required, subcommand } from '../../src/bot/index.ts';
import { save } from './save.ts';

export const clock = subcommand({
  name: 'clock',
  describe: (words) => words.commands.adminClock,
  options: { clock: required(clockOption) },
  run: (context, values) => save(context, () => ({ pace: values.clock })),
});
