import { editByToken, textOf } from '../../platform/delivery/index.ts';
import type { Challenge, Change } from './model/challenges.ts';
import { closedMessage } from './screens/challenge.ts';
import type { ChallengeServices } from './services.ts';

/**
 * Commits a change that removes challenges, and edits their messages. Each edit is tried once: if it
 * fails, the next press on that message closes it.
 */
export async function closeChallenges(
  services: ChallengeServices,
  scopeId: string,
  change: Change<never>,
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
