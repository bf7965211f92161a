import type { Scenes } from '../scene.ts';

export default {
  async 'a game against the computer'(club, words) {
    await club.type(club.ana, '/domino solo');
    await club.wait(3000);
    await club.press(club.ana, club.hand(club.ana), words.buttons.hint);
  },
} satisfies Scenes;
