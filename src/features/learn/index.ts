import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { type LearnServices, learnHandlers } from './handlers.ts';
import { learnButton } from './screens/buttons.ts';

export { startLearning } from './handlers.ts';

export const learnFeature: Feature<LearnServices> = {
  services: ({ table: { addedTo } }) => ({ addedTo }),
  buttons: learnHandlers,
  starter: ({ learn }) => ({ label: learn.start, line: '/domino learn' }),
  forget: nothingToForget,
  addsTo: {
    home: (words) => ({ text: words.learn.home, buttons: [learnButton(words)] }),
    guide: (words) => ({ buttons: [learnButton(words)] }),
  },
};
