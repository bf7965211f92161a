import type { Message, User } from '../../src/playground/index.ts';
import type { Words } from '../../src/words/en/index.ts';
import type { Club } from '../support/club.ts';

/** The first player opens a table, the others join it, and the host deals, in any language. */
export async function deal(
  club: Club,
  { buttons }: Words,
  choices: string,
  players: User[],
  where = club.channel,
) {
  const [host, ...guests] = players as [User, ...User[]];
  await club.type(host, `/domino start ${choices}`, where);
  for (const guest of guests) await club.press(guest, club.table(where), buttons.join);
  await club.press(host, club.table(where), buttons.deal);
}

/** Presses the button that does this, whatever its label. */
export function pressAction(club: Club, user: User, message: Message, action: string) {
  const { buttons, content } = club.standIn.current(message)!;
  const id = buttons.find(({ custom_id }) => custom_id?.split(':')[0] === action)?.custom_id;
  if (!id) throw new Error(`No button does ${action} under: ${content}`);
  return club.press(user, message, id);
}
