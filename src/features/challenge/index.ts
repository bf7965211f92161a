import { refuse } from '../../base/result.ts';
import type { Feature } from '../../bot/feature.ts';
import { challengeExpiry, forgetChallenges } from './closing.ts';
import { challengeHandlers, turnDown } from './handlers.ts';
import type { Challenge } from './model/challenges.ts';
import { EXPIRE_CHALLENGES } from './model/challenges.ts';
import type { ChallengeServices } from './services.ts';
import { challengeStore } from './store.ts';

export const challengeFeature: Feature<ChallengeServices> = {
  services: ({ table, database }) => ({ ...table, challenges: challengeStore(database) }),
  buttons: challengeHandlers,
  jobs: (services) => ({ [EXPIRE_CHALLENGES]: challengeExpiry(services) }),
  forget: forgetChallenges,
  declineOffer: turnDown,
  async localeOf({ challenges, scopeId, person }, id) {
    const fits = (one: Challenge): boolean => (id ? one.id === id : one.to.id === person.id);
    // A refusal reads the log without writing it.
    const read = await challenges.change(scopeId, ({ open }) => refuse(open.find(fits)));
    return read.ok ? undefined : read.refusal?.locale;
  },
};
