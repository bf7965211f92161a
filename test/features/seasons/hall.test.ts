import { describe, expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { readOut, sceneOf } from '../../support/club.ts';
import { seasonsClub } from './club.ts';

describe('the hall of fame', () => {
  test('says how to fill it, then leads from a champion to the final standings and back', async () => {
    const club = await seasonsClub();
    const { ana, ben, standIn } = club;
    expect(await club.text(ana, '/domino fame')).toContain('No season has a champion yet');
    await club.win(ana, ben);
    await club.pass(club.untilMonthEnd());
    const months = await club.type(ana, '/domino fame');
    expect(months.content).toBe('**Hall of fame · Months**\nJan 2030: Ana');
    expect(sceneOf(months).rows[0].cells.slice(0, 2)).toEqual(['Jan', '2030']);

    for (const n of range(11)) await club.win(ben, standIn.addUser({ name: `*P${n}` }));
    await club.confirm('/domino-admin new-season');
    const hall = await club.type(ana, '/domino fame');
    expect([hall.ephemeral, hall.content]).toEqual([
      false,
      expect.stringContaining('Season 1: Ben · until Feb 1, 2030'),
    ]);
    const final = await club.choose(ana, hall, 'Season 1');
    expect([final.ephemeral, final.content]).toEqual([
      true,
      expect.stringMatching(/Page 1 of 3\*\*\n-# #1 Ben: rating \d+, 11 wins in 12 games/),
    ]);
    await club.press(ana, final, 'Next');
    await club.press(ana, final, 'Next');
    expect(readOut(standIn.current(final)!)).toContain('#13 *P0');
    await club.press(ana, standIn.current(final)!, 'Back');
    await club.press(ana, standIn.current(final)!, 'Months');
    expect(standIn.current(final)!.content).toContain('Feb 2030 · Season 1: Ben\nJan 2030: Ana');
  });

  test('follows a void, and keeps a forgotten champion’s place without the name', async () => {
    const club = await seasonsClub();
    const { ana, ben } = club;
    await club.win(ben, ana);
    const traded = await club.win(ana, ben);
    await club.confirm('/domino-admin new-season');
    expect(await club.text(ana, '/domino fame')).toContain('Season 1: Ana');
    await club.confirm(`/domino-admin void match:${traded}`);
    expect(await club.text(ana, '/domino fame')).toContain('Season 1: Ben');
    await club.confirm('/domino forget-me', ben);
    const hall = await club.type(ana, '/domino fame');
    expect(sceneOf(hall).rows).toMatchObject([{ names: ['Former player', 'Former player', '?'] }]);
  });
});
