import { explore } from '../explore.ts';
import type { Scenes } from '../scene.ts';

export default {
  async 'every tap of every lesson'(club, words) {
    const home = await club.type(club.ana, '/domino help');
    await club.press(club.ana, home, words.learn.start);
    await explore(club, club.ana, await club.type(club.ana, '/domino learn'), /^lesson/);
  },
} satisfies Scenes;
