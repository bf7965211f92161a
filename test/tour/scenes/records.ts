import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import { rolesOf, type User } from '../../../src/playground/index.ts';
import { monthOf } from '../../../src/records/model/calendar.ts';
import type { Words } from '../../../src/words/en/index.ts';
import { solve } from '../../features/daily/solver.ts';
import { move, untilMyTurn } from '../../features/solo/playing.ts';
import { has } from '../../simulation/buttons.ts';
import type { Club } from '../../support/club.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';
import type { Scene, Scenes } from '../scene.ts';

const DUEL = randomMatch(rulesOf('block', { target: 50 }), 2, 1);
const DOUBLES = randomMatch(rulesOf('block', { target: 50, teams: true }), 4, 1);

type Played = (people: User[]) => Promise<string>;

/** A scene in a club with more players and pairs than fit a page. Ana ranks below the first. */
function afterManyMatches(
  play: (club: Club, words: Words, played: Played) => Promise<unknown>,
): Scene {
  let database: MemoryDatabase;
  return {
    get options() {
      database = new MemoryDatabase();
      return { bot: { database } };
    },
    async play(club, words) {
      const { ana, ben, standIn, clock, channel } = club;
      const played: Played = async (users) => {
        const match = users.length === 2 ? DUEL : DOUBLES;
        const order = match.round.scores[0]! < 50 ? users.toReversed() : users;
        const people = order.map(({ id, name, nick, username }) => ({
          id,
          name: nick ?? name,
          username,
        }));
        await club.wait(MINUTE_MS);
        const more = { endedAt: clock.now() };
        return storeFinished(database, channel.guild.id, 'puerto-rican', match, people, more);
      };
      const others = range(7).map((n) => standIn.addUser({ name: `Maximiliane_${n}99` }));
      for (const other of others) await played([other, ana, club.dev, ben]);
      for (const _ of range(3)) await played([ben, ana]);
      await played([club.cleo, ana, club.dev, ben]);
      await play(club, words, played);
    },
  };
}

export default {
  leaderboards: afterManyMatches(async (club, { buttons, records, seasons }) => {
    const { ana, mo } = club;
    const board = await club.type(ana, '/domino leaderboard period:month rules:puerto-rican');
    const own = await club.press(ana, board, buttons.next);
    for (const label of [records.by.wins, records.by['computer-wins'], seasons.pairs, buttons.next])
      await club.press(ana, own, label);
    await club.press(mo, await club.type(mo, '/domino help'), buttons.leaderboard);
  }),

  'a player’s records': afterManyMatches(async (club, { buttons, seasons }) => {
    const { ana, ben } = club;
    await club.press(ben, await club.type(ben, '/domino stats player:Ana'), seasons.headToHead);
    const history = await club.type(ana, '/domino history');
    for (const _ of range(3)) await club.press(ana, history, buttons.next);
    await club.press(ana, await club.type(ana, '/domino forget-me'), buttons.confirm);
  }),

  'a card with all that it can hold': afterManyMatches(
    async (club, { buttons, career }, played) => {
      const { ana, ben, cleo, dev, mo } = club;
      await club.confirm(mo, '/domino-admin new-season');
      await played([ana, ben, cleo, dev]);
      await club.press(ana, await club.type(ana, '/domino history'), buttons.review);
      await solve(club, ana);
      await club.type(ana, '/domino solo');
      while (!has(await untilMyTurn(club, ana), 'replay')) await move(club, ana);
      await club.press(ana, await club.type(ana, '/domino stats'), career.share);
      await club.type(mo, `/domino-admin unlist player:${ana.id}`);
      await club.type(ben, '/domino stats player:Ana');
    },
  ),

  corrections: afterManyMatches(async (club, { buttons }, played) => {
    const { ana, ben, cleo, dev, mo } = club;
    const line = `/domino-admin void match:${await played([ana, ben, cleo, dev])}`;
    await club.press(mo, await club.type(mo, line), buttons.cancel);
    await club.confirm(mo, line);
    await club.type(mo, `/domino-admin unlist player:${ana.id}`);
    await club.type(ana, '/domino stats');
    await club.type(mo, `/domino-admin relist player:${ana.id}`);
  }),

  'a champion’s role that cannot be moved': afterManyMatches(async (club) => {
    const { mo, standIn, channel } = club;
    const roles = rolesOf(channel.guild);
    const prize = roles.add({ name: 'Champion' });
    const memberIds = [mo.id, standIn.applicationId];
    roles.add({ name: 'Staff', permissions: ['ManageRoles'], memberIds });
    const pick = `/domino-admin champion-role role:<@&${prize.id}>`;
    await club.type(mo, pick);
    standIn.denyBot(standIn.addChannel({ name: 'staff' }), 'ViewChannel');
    await club.confirm(mo, pick);
    Object.assign(prize, { position: 9 });
    await club.confirm(mo, '/domino-admin new-season');
    await club.wait(MINUTE_MS);
    await club.choose(mo, await club.type(mo, '/domino-admin show'), 'champion-role');
  }),

  'away for months': afterManyMatches(async (club, _, played) => {
    await club.wait(91 * DAY_MS);
    await club.wait(5000);
    await club.type(club.ana, '/domino leaderboard');
    await played([club.mo, club.ben, club.cleo, club.dev]);
    for (const line of ['leaderboard', 'stats']) await club.type(club.ana, `/domino ${line}`);
  }),

  seasons: afterManyMatches(async (club, { buttons, career, seasons }, played) => {
    const { ana, ben, cleo, dev, mo, clock } = club;
    await club.type(ana, '/domino fame');
    await club.type(mo, '/domino-admin seasons monthly:True');
    await club.wait(monthOf(clock.now(), null).endsAt - clock.now());
    await club.wait(5000);
    for (const _ of range(5)) {
      await played([ana, ben, cleo, dev]);
      await club.confirm(mo, '/domino-admin new-season');
    }
    await club.type(ana, '/domino stats');
    await played([ana, ben, cleo, dev]);
    await club.press(ana, await club.type(ana, '/domino stats'), career.share);
    const hall = await club.press(ana, await club.type(ana, '/domino fame'), seasons.pages.months);
    await club.press(ana, hall, seasons.pages.seasons);
    await club.press(ana, hall, buttons.next);
    await club.choose(ana, hall, '1/');
    await club.press(ana, hall, buttons.next);
  }),
} satisfies Scenes;
