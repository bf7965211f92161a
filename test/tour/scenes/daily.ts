import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { atPuzzle, solve, untilClosing } from '../../features/daily/solver.ts';
import { explore } from '../explore.ts';
import type { Scenes } from '../scene.ts';

export default {
  async 'a week of puzzles'(club, words) {
    const { daily } = words;
    for (let day = 0; day < 7; day++) {
      const ana = await atPuzzle(club, club.ana);
      const back = () => ana.press(words.buttons.back);
      await ana.press(words.buttons.howToPlay);
      await back();
      await ana.err();
      await ana.press(daily.buttons.why);
      await ana.press(daily.buttons.again);
      await ana.err();
      await ana.press(daily.buttons.again);
      await ana.solve();
      const { number } = ana.puzzle;
      const ofToday = new RegExp(`^daily-(answer|why|move:${number}:.*p0|proof:\\d+(:0)*$)`);
      await explore(club, club.ana, ana.screen(), ofToday);
      await club.wait(DAY_MS);
    }
  },

  async 'a result is shared, and the day is summed up'(club, { daily }) {
    await club.type(club.mo, '/domino-admin daily summary:True');
    for (const user of [club.ana, club.ben, club.cleo]) {
      const solver = await atPuzzle(club, user);
      await solver.solve();
      await solver.press(daily.buttons.share);
    }
    const again = await atPuzzle(club, club.ana);
    await again.press(daily.buttons.earlier);
    await club.type(club.ana, '/domino daily number:99999');
    const late = await atPuzzle(club, club.dev);
    await club.wait(untilClosing(club) - MINUTE_MS);
    await club.wait(MINUTE_MS);
    await late.err();
    await late.press(daily.buttons.answer);
    await again.press(daily.buttons.answer);
    await club.type(club.ben, `/domino daily number:${late.puzzle.number}`);
    await club.press(club.dev, club.publicIn().at(-1)!, daily.buttons.today);
  },

  async 'the week’s results, and a week that nobody answers'(club, { buttons }) {
    await club.type(club.mo, '/domino-admin daily summary:True');
    await club.type(club.ana, '/domino start rules:block target:0');
    await club.press(club.ben, club.table(), buttons.join);
    await club.press(club.ana, club.table(), buttons.deal);
    await club.playOut();
    for (let day = 0; day < 13; day++) {
      if (day === 5)
        for (const user of [club.ana, club.ben, club.cleo, club.dev]) await solve(club, user);
      await club.wait(untilClosing(club) - MINUTE_MS);
      await club.wait(MINUTE_MS);
    }
    await club.type(club.mo, '/domino-admin daily');
  },
} satisfies Scenes;
