import { type Feature, nothingToForget } from '../../bot/feature.ts';
import { closeChallenges } from './closing.ts';
import { formHandlers } from './form.ts';
import { challengeHandlers, turnDown } from './handlers.ts';
import { expire, forget } from './model/challenges.ts';
import type { ChallengeServices } from './services.ts';
import { ChallengeStore, EXPIRE_CHALLENGES } from './store.ts';

export { CHALLENGE_FORM } from './buttons.ts';
export { issueChallenge } from './issue.ts';
export type { Terms } from './model/challenges.ts';

export const challengeFeature: Feature<ChallengeServices> = {
  services: ({ table, database }) => ({ ...table, challenges: new ChallengeStore(database) }),
  buttons: [...challengeHandlers, ...formHandlers],
  jobs: (services) => ({
    [EXPIRE_CHALLENGES]: {
      concurrency: 4,
      run: ({ scopeId }) => closeChallenges(services, scopeId, expire(services.clock.now())),
    },
  }),
  withdraw: (services, scopeId, userId) => closeChallenges(services, scopeId, forget(userId)),
  forget: nothingToForget,
  declineOffer: turnDown,
  async localeOf({ challenges, scopeId, person }, id) {
    const open = await challenges.openIn(scopeId);
    return open.find((one) => (id ? one.id === id : one.to.id === person.id))?.locale;
  },
};
