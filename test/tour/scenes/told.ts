import { HOUR_MS } from '../../../src/base/clock.ts';
import type { User } from '../../../src/playground/index.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { has } from '../../simulation/buttons.ts';
import type { Club } from '../../support/club.ts';
import type { Scenes } from '../scene.ts';

const SLOW = 'rules:block clock:slow thread:false';

async function deal(club: Club, { buttons }: Words, players: User[], where = club.channel) {
  await club.type(club.ana, `/domino start ${SLOW}`, where);
  for (const guest of players.slice(1)) await club.press(guest, club.table(where), buttons.join);
  await club.press(club.ana, club.table(where), buttons.deal);
}

async function resign(club: Club, { buttons }: Words, user: User) {
  await club.press(user, club.hand(user), buttons.more);
  const question = await club.press(user, club.hand(user), buttons.resign);
  await club.press(user, question, buttons.confirm);
}

export default {
  async 'a vote, and three resignations'(club, words) {
    const { ana, ben, cleo, dev } = club;
    await deal(club, words, [ana, ben, cleo, dev]);
    await club.step([ana, ben, cleo, dev]);
    await club.type(ana, '/domino end');
    await club.press(ben, ben.notifications.at(-1)!, words.buttons.playOn);
    for (const user of [ben, cleo, dev]) await resign(club, words, user);
    await club.press(ana, ana.notifications.at(-1)!, words.buttons.rematch);
  },
  async 'a slow game that nobody comes back to'(club, words) {
    await deal(club, words, [club.ana, club.ben]);
    for (let hours = 0; hours < 10 * 24; hours += 3) await club.wait(3 * HOUR_MS + 1000);
  },
  async 'the next game'(club, words) {
    const { ana, ben, standIn } = club;
    const rooms = ['one', 'two', 'three'].map((name) => standIn.addChannel({ name }));
    for (const room of rooms) {
      await deal(club, words, [ana, ben], room);
      while (club.mover(undefined, room) !== ana) await club.move(ben, room);
    }
    await club.move(ana, rooms[0]);
    const offer = ana.sees(rooms[0]!).findLast((message) => has(message, 'next-game'))!;
    await club.press(ana, offer, words.buttons.nextGame);
  },
  async 'resigning alone'(club, words) {
    await club.type(club.ana, '/domino solo');
    await resign(club, words, club.ana);
  },
} satisfies Scenes;
