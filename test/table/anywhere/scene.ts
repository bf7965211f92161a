import { expect, onTestFinished } from 'vitest';
import type { Channel, User } from '../../../src/playground/index.ts';
import { type ClubOptions, openClub } from '../../support/club.ts';

/**
 * A club in which only Ana has the app. When the test ends, the bot must have called no channel
 * route, and Discord must have refused no follow-up and no token.
 */
export async function openAnywhere(options: ClubOptions = {}) {
  const club = await openClub({ userInstalls: true, ...options });
  const { standIn, ana, ben, cleo, dev } = club;
  const dm = standIn.addDm([ana, ben]);
  const group = standIn.addDm([ana, ben, cleo, dev]);
  const elsewhere = standIn.addChannel({ guild: standIn.addGuild({ installed: 'nothing' }) });
  onTestFinished(() => {
    const isBotless = (id = '') => !standIn.world.channels.get(id)?.guild?.hasBot;
    const wrong = club.requests.filter(
      ({ path, params, code, injected }) =>
        (path.startsWith('/channels/') && isBotless(params[0])) ||
        (!injected && (code === 40094 || code === 50027)),
    );
    expect(wrong.map(({ route, code }) => `${route} ${code}`)).toEqual([]);
  });

  return {
    club,
    ...club,
    dm,
    group,
    elsewhere,
    /** Time passes second by second, as the bot would see it. */
    async pass(ms: number, stepMs = 5000) {
      for (let left = ms; left > 0; left -= stepMs) await club.wait(Math.min(left, stepMs));
    },
    /** The texts on a person's screen that nobody else sees. */
    privateTo: (user: User, where: Channel) =>
      user.sees(where).flatMap(({ ephemeral, content }) => (ephemeral ? content : [])),
  };
}
