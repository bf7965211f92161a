import { expect } from 'vitest';
import type { Channel, User } from '../../../src/playground/index.ts';
import { type Club, labels } from '../../support/club.ts';

export const SINGLES = 'rules:block hand:2 target:0 rounds:1';
export const PAIRS = 'rules:partnership hand:2 target:0 rounds:1';

/** The ways of a channel in which the winner stays on. */
export function queueIn(club: Club, where: Channel = club.channel) {
  const results = () => club.publicIn(where).filter((one) => labels(one).includes('Rematch'));
  const latest = () => club.publicIn(where).at(-1)!;
  return {
    latest,
    call: (user: User) => club.press(user, club.table(where), "I've got next"),
    ready: async (...users: User[]) => {
      for (const user of users) await club.press(user, latest(), 'Ready');
    },
    /** Those whom the latest message asks to press `Ready`. */
    called: (users: User[]) => users.filter(({ id }) => latest().content.includes(`<@${id}>`)),

    /** Plays the match to its end, and gives its winners and losers. */
    async finish(players: User[]) {
      const before = results().length;
      for (const user of players)
        if (labels(club.hand(user, where) ?? club.table(where)).includes('My hand'))
          await club.press(user, club.table(where), 'My hand');
      for (let steps = 0; results().length === before; steps++) {
        expect(steps).toBeLessThan(100);
        await club.step(players, where);
      }
      const [headline] = results().at(-1)!.content.split('\n');
      const winners = players.filter(({ name }) => headline!.includes(name));
      return { winners, losers: players.filter((user) => !winners.includes(user)) };
    },
  };
}
