import type { PresetName } from '../../../src/engine/index.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { explore } from '../explore.ts';
import { afterMatch } from '../recorded.ts';
import type { Scenes } from '../scene.ts';

const replayOf = (preset: PresetName, seats: number) =>
  afterMatch(
    preset,
    randomMatch(rulesOf(preset, { rounds: 2 }), seats, 3),
    async (club, { buttons, watching }, history) => {
      const replay = await club.press(club.ana, history, buttons.replay);
      await explore(
        club,
        club.ana,
        replay,
        /^(replay-more:|step:.*:(last|later)$|step:\w+:0:1:next)/,
      );
      await club.pressStale(club.ana, replay, watching.buttons.play);
      await club.wait(3000);
      await club.press(club.ana, replay, watching.buttons.stop);
      await club.press(club.ana, replay, buttons.more);
      await club.press(club.ana, replay, watching.buttons.shareMatch);
    },
  );

export default {
  'a replay of All Fives': replayOf('all-fives', 2),
  'a replay of partners': replayOf('partnership', 4),
  'a replay of trains': replayOf('mexican-train', 4),
  'a replay of eight trains': replayOf('mexican-train', 8),

  async 'the list of live tables'(club, { buttons }) {
    const { ana, ben, cleo, dev, mo, standIn } = club;
    await club.type(mo, '/domino tables');
    for (let table = 0; table < 4; table++) {
      const where = standIn.addChannel({ name: `dominoes-table-${table}` });
      const host = standIn.addUser({ name: `Maximilian K. ${table}`, locale: mo.locale });
      const guests = [ana, ben, cleo].map(({ nick, locale }) =>
        standIn.addUser({ name: nick!, locale }),
      );
      await club.type(host, '/domino start rules:all-fives', where);
      for (const guest of guests.slice(table === 3 ? 1 : 0))
        await club.type(guest, '/domino join', where);
      if (table < 3) await club.type(host, '/domino deal', where);
    }
    const list = await club.type(dev, '/domino tables');
    await club.press(dev, list, new RegExp(buttons.join));
    await club.press(dev, list, buttons.next);
  },
} satisfies Scenes;
