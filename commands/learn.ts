import { subcommand } from '../src/bot/index.ts';
import { learnFeature, startLearning } from '../src/features/learn/index.ts';

export const learn = subcommand({
  name: 'learn',
  describe: (words) => words.learn.command,
  run: (context) => startLearning(context.within(learnFeature)),
});
