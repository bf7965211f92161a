import { editByToken } from '../../platform/delivery/by-token.ts';
import { textOf } from '../../platform/delivery/payload.ts';
import type { JobHandler } from '../../platform/jobs/job.ts';
import { type Challenge, expire, forget, type LogChange } from './model/challenges.ts';
import { closedMessage } from './screens/challenge.ts';
import type { ChallengeServices } from './services.ts';

/** Each edit is tried once. If one is lost, the next press on that message closes it. */
async function close(
  services: ChallengeServices,
  scopeId: string,
  change: LogChange<never>,
): Promise<void> {
  const { challenges, tables, api, applicationId, clock } = services;
  const closeMessage = async (challenge: Challenge): Promise<void> => {
    const { id, origin } = challenge;
    if (clock.now() >= origin.expiresAt || (await tables.load({ scopeId, id }))) return;
    const payload = textOf(closedMessage(challenge));
    await api(editByToken(applicationId, { value: origin.token }, { scopeId, ...payload }));
  };
  const closed = await challenges.change(scopeId, change);
  if (closed.ok) await Promise.all(closed.value.map(closeMessage));
}

export const challengeExpiry = (services: ChallengeServices): JobHandler => ({
  concurrency: 4,
  run: ({ scopeId }) => close(services, scopeId, expire(services.clock.now())),
});

export async function forgetChallenges(
  services: ChallengeServices,
  scopeId: string,
  userId: string,
): Promise<void> {
  await close(services, scopeId, forget(userId));
}
