import type { Message, User } from '../../../src/playground/index.ts';
import { buttonsFor, isAsking } from '../../simulation/buttons.ts';
import { type Club, labels } from '../../support/club.ts';

/** The newest private message of a solo game: its hand, or its result. */
export const screenOf = (club: Club, user: User, where = club.channel): Message =>
  user
    .sees(where)
    .findLast((message) =>
      message.buttons.some(({ custom_id }) => /^(refresh|replay):/.test(custom_id!)),
    )!;

export const isResult = (message: Message) => labels(message).includes('Replay');

/** Waits for the computers, until the player has a move to make, a round to start, or a result. */
export async function untilMyTurn(club: Club, user: User, where = club.channel) {
  for (let waits = 0; waits < 100; waits++) {
    const screen = screenOf(club, user, where);
    if (buttonsFor(screen, 'play', 'draw', 'ready', 'replay').length > 0) return screen;
    await club.wait(1500);
  }
  throw new Error(`The game is stuck at: ${screenOf(club, user, where).content}`);
}

/** Plays the first tile that fits, at its first end, or else draws. */
export async function move(club: Club, user: User, where = club.channel) {
  const screen = () => screenOf(club, user, where);
  do await club.press(user, screen(), buttonsFor(screen(), 'play', 'draw')[0]!);
  while (isAsking(screen()));
}

/** Plays the first tile that fits, turn after turn, and gives the result. */
export async function playToEnd(club: Club, user: User, where = club.channel) {
  for (;;) {
    const screen = await untilMyTurn(club, user, where);
    if (isResult(screen)) return screen;
    if (labels(screen).includes('Next round')) await club.press(user, screen, 'Next round');
    else await move(club, user, where);
  }
}

/** Plays the game under way, and rematches, until a result reads like this. */
export async function playUntil(club: Club, user: User, wanted: RegExp, first = async () => {}) {
  for (let games = 1; games < 20; games++) {
    await first();
    const result = await playToEnd(club, user);
    if (wanted.test(result.content)) return { result, games };
    await club.press(user, result, 'Rematch');
  }
  throw new Error(`No result read ${wanted}`);
}
