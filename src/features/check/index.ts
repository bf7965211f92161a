import { type Feature, nothingToForget } from '../../bot/feature.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { type CheckServices, cleanUpHandler, DELETE_TEST_MESSAGE } from './clean-up.ts';
import { CHECK } from './findings.ts';
import { startButton } from './messages.ts';
import { press } from './press.ts';

export { openingMessage } from './messages.ts';

export const checkFeature: Feature<CheckServices> = {
  services: ({ applicationId, api, clock, database }) => ({ applicationId, api, clock, database }),
  buttons: bind(CHECK, { check: press }),
  jobs: (services) => ({ [DELETE_TEST_MESSAGE]: cleanUpHandler(services) }),
  forget: nothingToForget,
  addsTo: { chatHelp: (words) => ({ buttons: [startButton(words)] }) },
};
