import { newServer } from '../../features/arrival/server.ts';
import type { Scenes } from '../scene.ts';

export default {
  async 'the welcome'(club, { locales, arrival }) {
    const { posts, addBot } = newServer(club, locales[0]);
    await addBot();
    await club.choose(club.mo, posts()[0]!, locales[0]!);
    await club.choose(club.mo, posts()[0]!, 'all-fives');
    await club.press(club.ana, posts()[0]!, arrival.home);
  },
} satisfies Scenes;
