import { onTestFinished } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import type { Database } from '../../../src/platform/store/database.ts';
import type { User } from '../../../src/playground/index.ts';
import { monthOf } from '../../../src/records/model/calendar.ts';
import { type ClubOptions, openClub } from '../../support/club.ts';
import { storeFinished } from '../../support/finished.ts';
import { randomMatch, rulesOf } from '../../support/games.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';

const DUEL = randomMatch(rulesOf('block', { target: 50 }), 2, 1);
const DOUBLES = randomMatch(rulesOf('block', { target: 50, teams: true }), 4, 1);

/** A club in which results can be entered without playing them. */
export async function seasonsClub(
  database: Database = new MemoryDatabase(),
  bot: ClubOptions['bot'] = {},
) {
  onTestFinished(() => database.close());
  const club = await openClub({ bot: { database, ...bot } });
  const { clock, channel, mo } = club;

  async function win(winners: User | User[], losers: User | User[]) {
    const sides = [[winners].flat(), [losers].flat()];
    const match = sides[0]!.length === 1 ? DUEL : DOUBLES;
    if (match.round.scores[0]! < 50) sides.reverse();
    const people = sides[0]!.flatMap((user, index) => [user, sides[1]![index]!]);
    await club.wait(MINUTE_MS);
    return storeFinished(database, channel.guild.id, 'block', match, people, {
      endedAt: clock.now(),
    });
  }

  const confirm = async (line: string, user = mo) =>
    club.press(user, await club.type(user, line), 'Confirm');

  return {
    ...club,
    database,
    win,
    confirm,
    text: async (user: User, line: string) => (await club.type(user, line)).content,
    /** The text of a setting's page in the panel. */
    async setting(name: string) {
      const panel = await club.type(mo, '/domino-admin show');
      await club.choose(mo, panel, name);
      return club.standIn.current(panel)!.content;
    },
    untilMonthEnd: () => monthOf(clock.now(), null).endsAt - clock.now(),
    /** Far-off jobs get their timers from a sweep, which follows the first leap. */
    async pass(ms: number) {
      await club.wait(ms);
      await club.wait(5000);
    },
  };
}

export type SeasonsClub = Awaited<ReturnType<typeof seasonsClub>>;
