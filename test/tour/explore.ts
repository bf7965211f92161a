import type { Message, User } from '../../src/playground/index.ts';
import type { Club } from '../support/club.ts';

/**
 * Presses, once each, every button whose id matches, on a message and on all that it turns into.
 * It suits screens whose ids hold their whole state.
 */
export async function explore(club: Club, user: User, first: Message, ids: RegExp): Promise<void> {
  const pressed = new Set<string>();
  const screens = [club.standIn.current(first)!];
  for (const screen of screens) {
    for (const { custom_id: id = '', disabled } of screen.buttons) {
      if (disabled || !ids.test(id) || pressed.has(id)) continue;
      pressed.add(id);
      await club.wait(500);
      const reply = await club.pressStale(user, screen, id);
      const shown = club.standIn.current(reply ?? screen);
      if (shown) screens.push(shown);
    }
  }
}
