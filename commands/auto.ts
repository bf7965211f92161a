import { flag, subcommand } from '../src/bot/index.ts';
import { actHere, showSettings } from '../src/table/index.ts';
import { setAutoPlay } from '../src/table/model/index.ts';

export const auto = subcommand({
  name: 'auto',
  describe: (words) => words.table.autoPlay.command,
  isPlay: true,
  options: { on: flag((words) => words.table.autoPlay.option) },
  run: (context, { on = true }) =>
    actHere(context, setAutoPlay(context.person.id, on), showSettings),
});
