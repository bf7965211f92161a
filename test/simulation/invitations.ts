import type { Message, User } from '../../src/playground/index.ts';
import { has } from './buttons.ts';
import type { Scene } from './scene.ts';

/** Answers the newest challenge on a screen, now and then twice, or when it is someone else's. */
export function answerChallenge({ luck, count }: Scene, user: User, screen: Message[]) {
  const challenge = screen.findLast((message) => has(message, 'challenge-accept'));
  if (!challenge || !luck.odds(challenge.content.includes(user.id) ? 0.6 : 0.02)) return false;
  count('challenges answered');
  user.press(challenge, luck.odds(0.1) ? 'Decline' : 'Accept');
  if (luck.odds(0.1)) user.press(challenge, luck.pick(['Accept', 'Decline']), { stale: true });
  return true;
}

/** The host of a private lobby picks whoever of the party has no seat. */
export function inviteMissing({ count }: Scene, host: User, lobby: Message, party: User[]) {
  const missing = party.filter(({ name }) => !lobby.content.includes(name));
  if (!lobby.content.includes('Private table') || missing.length === 0) return false;
  count('invitations to private tables');
  host.select(
    lobby,
    missing.map(({ name }) => name),
  );
  return true;
}
