import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { learnHandlers } from './handlers.ts';
import { learnButton } from './screens/buttons.ts';

export const learnFeature: Feature = {
  services: () => ({}),
  buttons: learnHandlers,
  forget: nothingToForget,
  homeButton: (words) => learnButton(words, { style: 'main' }),
};
