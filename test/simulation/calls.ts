import type { Message, User } from '../../src/playground/index.ts';
import { has } from './buttons.ts';
import type { Scene } from './scene.ts';

/** Now and then asks to be called, calls players to a lobby, or answers a call. */
export function mindCalls({ luck, count }: Scene, user: User, screen: Message[]) {
  const latest = screen.at(-1);
  if (!latest) return false;
  if (has(latest, 'call-join') && luck.odds(0.3)) {
    count('presses on calls');
    user.press(latest, luck.odds(0.8) ? 'Join' : 'Stop calling me');
  } else if (has(latest, 'call-players') && luck.odds(0.15)) {
    count('presses of Call players');
    user.press(latest, 'Call players');
  } else if (has(latest, 'call-players') && luck.odds(0.1)) {
    user.command(latest.channel, '/domino help');
  } else if (latest.buttons.some(({ custom_id }) => custom_id === 'call-me:on') && luck.odds(0.5)) {
    user.press(latest, 'Call me for games');
  } else return false;
  return true;
}
