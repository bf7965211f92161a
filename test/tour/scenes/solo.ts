import { move, screenOf, untilMyTurn } from '../../features/solo/playing.ts';
import { buttonsFor, has } from '../../simulation/buttons.ts';
import type { Play, Scenes } from '../scene.ts';

const gameOf =
  (choices: string): Play =>
  async (club, { buttons }) => {
    const { ana } = club;
    await club.type(ana, `/domino solo ${choices}`);
    while (!has(await untilMyTurn(club, ana), 'replay')) {
      const [hint] = buttonsFor(screenOf(club, ana), 'hint');
      if (hint) await club.press(ana, screenOf(club, ana), hint);
      await move(club, ana);
    }
    await club.press(ana, screenOf(club, ana), buttons.rematch);
  };

export default {
  'a game with hints': gameOf(''),

  async 'a game of partners is given up for another'(club, { buttons }) {
    const { ana } = club;
    await club.type(ana, '/domino solo rules:partnership rival:radar');
    await untilMyTurn(club, ana);
    await move(club, ana);
    const hand = await untilMyTurn(club, ana);
    await club.press(ana, hand, buttons.hint);
    const more = (await club.press(ana, hand, buttons.more)) ?? hand;
    const ladder = (await club.press(ana, more, buttons.rivals)) ?? more;
    await club.choose(ana, ladder, 'block');
    const question = (await club.press(ana, ladder, 'Duo')) ?? ladder;
    await club.press(ana, question, buttons.newGame);
  },
} satisfies Scenes;
