import type { User } from '../../../src/playground/index.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { move, untilMyTurn } from '../../features/solo/playing.ts';
import type { Club } from '../../support/club.ts';
import { deal } from '../dealing.ts';
import type { Scenes } from '../scene.ts';

/** Opens each of these from the hand's `More`, and turns all its pages. */
async function read(club: Club, { buttons }: Words, user: User, ...paths: string[][]) {
  const press = (label: string) => club.press(user, club.hand(user), label);
  const hasNext = () =>
    club.hand(user).buttons.some(({ label, disabled }) => label === buttons.next && !disabled);
  for (const path of paths) {
    for (const label of [buttons.more, ...path]) await press(label);
    while (hasNext()) await press(buttons.next);
    await press(buttons.back);
  }
}

const rulesOf =
  (preset: string): Scenes[string] =>
  async (club, words) => {
    const { howToPlay, allRules } = words.buttons;
    await club.type(club.ana, `/domino solo rules:${preset}`);
    await untilMyTurn(club, club.ana);
    await read(club, words, club.ana, [howToPlay], [howToPlay, allRules]);
  };

/** The first turns of a solo game, with a picture and then in words. */
const countingIn =
  (preset: string): Scenes[string] =>
  async (club, words) => {
    const { ana } = club;
    await club.type(ana, `/domino solo rules:${preset}`);
    for (let turn = 0; turn < 6; turn++) {
      await untilMyTurn(club, ana);
      if (turn === 3) await read(club, words, ana, [words.buttons.textOnly]);
      await move(club, ana);
    }
  };

export default {
  async 'More, Moves and Scores'(club, words) {
    const { buttons } = words;
    const players = [club.ana, club.ben, club.cleo, club.dev];
    await deal(club, words, 'rules:block', players);
    for (let steps = 0; steps < 42; steps++) await club.step(players);
    const user = club.mover(players) ?? club.ana;
    await read(club, words, user, [buttons.moves], [buttons.scores], [buttons.fairDeal]);
    await read(club, words, user, [buttons.askFirst], [buttons.autoPlay], [buttons.autoPlay]);
    await club.press(club.mo, club.table(), buttons.more);
    await club.type(user, '/domino end');
  },
  async 'asking before a tile is laid'(club, words) {
    await deal(club, words, 'rules:block', [club.ana, club.ben]);
    const mover = club.mover()!;
    await read(club, words, mover, [words.buttons.askFirst]);
    await club.move(mover);
    await club.type(mover, '/domino leave');
  },
  async 'More in solo'(club, words) {
    await club.type(club.ana, '/domino solo');
    await read(club, words, club.ana, [words.buttons.autoPlay]);
  },
  'counting to nine': countingIn('cuban'),
  'counting to twelve': countingIn('mexican-train'),
  'the rules of All Fives': rulesOf('all-fives'),
  'the rules of Mexican Train': rulesOf('mexican-train'),
} satisfies Scenes;
