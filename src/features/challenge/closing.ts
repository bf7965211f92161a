import { Routes } from 'discord.js';
import { isServer } from '../../base/scope.ts';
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
    const { id, origin, message, postBy } = challenge;
    if (await tables.load({ scopeId, id })) return;
    if (postBy !== undefined) return challenges.takeBack(scopeId, challenge);
    const edit = { scopeId, ...textOf(closedMessage(challenge)) };
    if (clock.now() < origin.expiresAt) {
      await api(editByToken(applicationId, { value: origin.token, target: message?.target }, edit));
    } else if (message && isServer(scopeId)) {
      const route = Routes.channelMessage(message.channelId, message.id);
      await api({ ...edit, method: 'PATCH', route, by: 'bot', urgency: 'edit' });
    }
  };
  const closed = await challenges.change(scopeId, change);
  if (closed.ok) await Promise.all(closed.value.map(closeMessage));
}
