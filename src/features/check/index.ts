import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { cleanUpHandler, DELETE_TEST_MESSAGE } from './clean-up.ts';
import { startButton } from './messages.ts';
import { checkHandlers } from './press.ts';
import type { CheckServices } from './services.ts';

export { openingMessage } from './messages.ts';

export const checkFeature: Feature<CheckServices> = {
  services: ({ applicationId, api, clock, jobs }) => ({ applicationId, api, clock, jobs }),
  buttons: checkHandlers,
  jobs: (services) => ({ [DELETE_TEST_MESSAGE]: cleanUpHandler(services) }),
  forget: nothingToForget,
  addsTo: { chatHelp: (words) => ({ buttons: [startButton(words)] }) },
};
