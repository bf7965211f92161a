import { range } from '../../../src/base/list.ts';
import { has } from '../../simulation/buttons.ts';
import type { Club } from '../../support/club.ts';
import type { Play, Scenes } from '../scene.ts';

const GUESTS = ['Maximilian Kern', 'Wilhelmina_1990', 'Guadalupe Ortiz'];

function playersOf({ ana, ben, cleo, dev, mo, standIn }: Club, seats: number) {
  const guests = GUESTS.map((name) => standIn.addUser({ name, locale: ana.locale }));
  return [ana, ben, cleo, dev, mo, ...guests].slice(0, seats);
}

/** The hands and the table through a round, or its first `turns`. Ana reads text only. */
const roundOf =
  (choices: string, seats: number, turns = 40): Play =>
  async (club, { buttons }) => {
    const players = playersOf(club, seats);
    const [ana, ...guests] = players;
    await club.type(ana!, `/domino start ${choices}`);
    for (const guest of guests) await club.press(guest, club.table(), buttons.join);
    await club.press(ana!, club.table(), buttons.deal);
    await club.press(ana!, club.hand(ana!), buttons.more);
    await club.press(ana!, club.hand(ana!), buttons.textOnly);
    await club.press(ana!, club.table(), buttons.myHand);
    for (const _ of range(turns)) {
      if (club.isOver() || has(club.table(), 'next')) break;
      await club.step(players);
    }
    if (club.isOver() || !has(club.table(), 'next')) return;
    for (const _ of range(seats)) await club.step(players);
  };

export default {
  'a line for two': roundOf('rules:draw', 2),
  'partners with ten tiles': roundOf('rules:cuban', 4),
  'a spinner that scores': roundOf('rules:all-fives', 4),
  'feet for eight': roundOf('rules:chicken-foot set:12', 8, 24),
  'trains for four': roundOf('rules:mexican-train hand:10', 4, 20),
  'hands of fifteen tiles': roundOf('rules:mexican-train hand:15', 3, 6),
  'hands of several pages': roundOf('rules:draw set:12 hand:30', 2, 4),
  'trains for eight': roundOf('rules:mexican-train', 8, 24),
} satisfies Scenes;
