import { expect, test } from 'vitest';
import { DAY_MS } from '../../../src/base/clock.ts';
import type { Message } from '../../../src/playground/index.ts';
import { type Club, labels, openClub, sceneOf, tilesOn } from '../../support/club.ts';

const TAPS = {
  Basics: ['6|1', 'Draw', '4|1', '5|4', 'On 5', '4|4', '4|0'],
  Partners: ['6|2', '6|4'],
  Counting: ['6|3', '3|0', 'On 0'],
  Fives: ['6|3 +5', '3|3 +10', '3|0 +5'],
  Trains: ['12|5', 'On A · your train', '12|3', '8|2', '5|5', '5|1'],
};

function reading(club: Club, opened: Message) {
  const page = () => club.standIn.current(opened)!;
  async function tap(...each: string[]) {
    for (const label of each) await club.press(club.ana, page(), label);
  }
  return { page, tap };
}

test('a newcomer takes every lesson in one private message, beside a live table', async () => {
  const club = await openClub();
  await club.deal('', [club.ben, club.cleo]);
  const before = club.requests.length;
  const { page, tap } = reading(club, await club.type(club.ana, '/domino learn'));
  for (const [name, taps] of Object.entries(TAPS)) {
    if (name !== 'Basics') await tap(`Next: ${name}`);
    expect(page().content).toContain(`${name} · Step 1 of`);
    await tap(...taps);
    expect(page().content).toMatch(/^✅ .*\n.*(Lesson done|last lesson)/);
  }
  expect(club.ana.sees(club.channel).filter(({ ephemeral }) => ephemeral)).toHaveLength(1);
  const routes = club.requests.slice(before).map(({ path }) => path);
  expect(routes.length).toBeGreaterThan(20);
  expect(routes.filter((path) => !/\/(interactions|webhooks)\//.test(path))).toEqual([]);
});

test('a wrong tap earns a reason and a retry, even a day and a restart later', async () => {
  const club = await openClub();
  const { page, tap } = reading(club, await club.type(club.ana, '/domino learn'));
  await tap('5|4');
  expect(page().content).toContain('❌ 5|4 does not fit. You need a tile with 6 or 3.');
  await tap('6|1', 'Draw', '4|1', '5|4', 'Back', '5|4', 'On 4');
  expect(page().content).toContain('❌ 5|4 on 4? That leaves a 5 open');
  expect(sceneOf(page()).table.board).toHaveLength(5);
  await club.restart(DAY_MS);
  await tap('5|4', 'On 5');
  expect(page().content).toContain('Step 5 of 6');
  expect(sceneOf(page()).table.seats[1].notes[0]).toBe('passed on 4');
});

test('a lesson ends by offering a round of the game that it taught, and the puzzle', async () => {
  const club = await openClub();
  const { page, tap } = reading(club, await club.type(club.ana, '/domino learn'));
  await tap('All lessons', 'Fives', ...TAPS.Fives);
  expect(labels(page())).toEqual(['Next: Trains', 'All lessons', 'Play Bit', 'Today’s puzzle']);
  const puzzle = await club.press(club.ana, page(), 'Today’s puzzle');
  expect(tilesOn(puzzle).length).toBeGreaterThan(0);
  await tap('Play Bit');
  expect(club.hand(club.ana).content).toContain('All Fives against Bit');
  expect(sceneOf(club.hand(club.ana)).table.caption).toBe('Round 1 of 1');
});

test.each(['lesson:chess:0:p0', 'lesson:basics:6:p0', 'lesson:basics:-1:6-1'])(
  'the outdated button %s leads to the list',
  async (custom_id) => {
    const club = await openClub();
    const opened = await club.type(club.ana, '/domino learn');
    const buttons = [{ type: 2, style: 1, label: 'Old', custom_id }];
    await club.pressStale(club.ana, { ...opened, buttons }, 'Old');
    expect(labels(club.standIn.current(opened)!).slice(0, 5)).toEqual(Object.keys(TAPS));
  },
);
