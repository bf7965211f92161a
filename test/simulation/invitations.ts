import type { Message, User } from '../../src/playground/index.ts';
import { settingsButton } from '../support/lobby.ts';
import { has, tableIdOf } from './buttons.ts';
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

/** Answers a lobby that asks whether the user is still there, or tells them that they can deal. */
export function answerLobby({ luck, count }: Scene, user: User, screen: Message[]) {
  const asking = screen.findLast(
    (message) =>
      (has(message, 'stand-up') || has(message, 'deal-now')) && message.content.includes(user.id),
  );
  if (!asking || !luck.odds(0.3)) return false;
  count('mentions by a lobby answered');
  user.press(asking, (luck.odds(0.9) ? asking.buttons[0] : asking.buttons.at(-1))!.custom_id!);
  return true;
}

/** The lobby's `Settings`, if the user has them open with their menus. Otherwise it presses for them. */
export function settingsOf(user: User, lobby: Message): Message | undefined {
  const id = `seats:${tableIdOf(lobby)}`;
  const open = user
    .sees(lobby.channel)
    .findLast(({ selects }) => selects.some(({ custom_id }) => custom_id === id));
  if (!open) user.press(lobby, settingsButton(lobby));
  return open;
}

/** The host of a private lobby picks whoever of the party has no seat. */
export function inviteMissing({ count }: Scene, host: User, lobby: Message, party: User[]) {
  const missing = party.map(({ name }) => name).filter((name) => !lobby.content.includes(name));
  if (!lobby.content.includes('Private table') || missing.length === 0) return false;
  const settings = settingsOf(host, lobby);
  if (!settings) return true;
  count('invitations to private tables');
  host.select(settings, missing, { menu: /^invite:/ });
  return true;
}
