import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { atPuzzle, solve } from '../features/daily/solver.ts';
import { type SeasonsClub, seasonsClub } from '../features/seasons/club.ts';
import { type Club, labels, openClub } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';

// A club opens on Tuesday 15 January 2030, at noon UTC.

const setZone = (club: Club, zone: string) =>
  club.type(club.mo, `/domino-admin time-zone zone:${zone}`);

/** In two leaps, since only a sweep finds a job that is hours away. */
async function until(club: Club, time: string) {
  await club.wait(Date.parse(`2030-${time}`) - club.clock.now() - MINUTE_MS);
  await club.wait(MINUTE_MS);
}

test('the zone is suggested by city, chosen in the panel, and kept when a name is unclear', async () => {
  const club = await openClub();
  const { mo, standIn } = club;
  const shown = async () => (await club.type(mo, '/domino-admin show')).content;
  expect(await shown()).toContain('**Time zone:** UTC');
  const asked = await club.done(
    mo.autocomplete(club.channel, '/domino-admin time-zone zone:sao p'),
  );
  expect(asked.answer!.choices).toEqual([
    { name: 'America/Sao Paulo', value: 'America/Sao_Paulo' },
  ]);
  expect((await setZone(club, 'São Paulo')).content).toMatch(/Sao Paulo.*it is now 9:00\sAM/);
  expect((await setZone(club, 'San Juan')).content).toContain('exactly one time zone');
  expect(await shown()).toContain('America/Sao Paulo');

  const panel = await club.type(mo, '/domino-admin show');
  for (const pick of ['Time zone', /^Europe: Amsterdam/, 'Berlin'])
    await club.choose(mo, panel, pick);
  expect(standIn.current(panel)!.content).toMatch(/Europe\/Berlin.*1:00\sPM/);
  const page = await club.type(mo, '/domino-admin time-zone');
  expect(page.content).toContain('Europe/Berlin');
});

test.each([
  ['no zone', undefined, 2],
  ['its zone', 'Los Angeles', 1],
])('15:00 and then 17:00 in Los Angeles is a streak, with %s', async (_, zone, step) => {
  const club = await openClub();
  if (zone) await setZone(club, zone);
  await until(club, '01-15T15:00-08:00');
  const first = await atPuzzle(club, club.ana);
  expect((await first.solve()).content).toContain('🔥 1 day in a row');
  await until(club, '01-16T17:00-08:00');
  const second = await atPuzzle(club, club.ana);
  expect(second.puzzle.number).toBe(first.puzzle.number + step);
  expect((await second.solve()).content).toContain('🔥 2 days in a row');
});

onEachStore((redisUrl) => {
  test('a streak outlasts changes of zone and downtime, but not a day that was missed', async () => {
    const club = await openClub({ redisUrl: redisUrl() });
    const stakes = async () => (await club.type(club.ben, '/domino daily')).content;
    await setZone(club, 'Amsterdam');
    for (const user of [club.ana, club.ben]) await solve(club, user);
    await until(club, '01-16T12:00Z');
    await setZone(club, 'Kiritimati');
    const ana = await atPuzzle(club, club.ana);
    expect((await ana.solve()).content).toContain('🔥 2 days in a row');
    await setZone(club, 'Pago Pago');
    expect((await club.type(club.ana, '/domino daily')).content).toContain('2 of 2');

    await until(club, '01-18T00:30-11:00');
    await club.restart(2 * DAY_MS);
    expect((await solve(club, club.ana)).content).toContain('🔥 3 days in a row');
    await until(club, '01-21T12:00-11:00');
    expect(await stakes()).toContain('🔥 1 day in a row');
    await until(club, '01-22T00:30-11:00');
    expect(await stakes()).not.toContain('🔥');
  });
});

test('a past puzzle is played without counting, and a later one is not shown', async () => {
  const club = await openClub();
  const ana = await atPuzzle(club, club.ana);
  const { number } = ana.puzzle;
  const record = (await ana.solve()).content;
  await ana.press('Earlier puzzle');
  expect(ana.screen().content).toMatch(new RegExp(`#${number - 1}.*no longer counts`, 's'));

  const ask = (wanted: number) => club.type(club.ana, `/domino daily number:${wanted}`);
  const past = await atPuzzle(club, club.ana, club.channel, () => ask(number - 1));
  await past.err();
  await past.press('Try again');
  expect((await past.solve()).content).toMatch(/no longer counts.*wins in all/s);
  expect(labels(past.screen())).not.toContain('Share');
  expect((await club.type(club.ana, '/domino daily')).content).toBe(record);
  expect((await ask(number + 1)).content).toContain(`Today’s is #${number}`);
});

test('the daily post moves to a quarter past the zone’s midnight, and comes once', async () => {
  const club = await openClub();
  await club.type(club.mo, '/domino-admin daily summary:True');
  await setZone(club, 'Los Angeles');
  await solve(club, club.ana);
  await until(club, '01-16T00:14-08:00');
  expect(club.publicIn()).toEqual([]);
  await club.wait(MINUTE_MS);
  await setZone(club, 'Honolulu');
  await until(club, '01-16T00:16-10:00');
  expect(club.publicIn().map(({ content }) => content)).toEqual([expect.stringContaining('Ana!')]);
});

async function monthlyClub() {
  const club = await seasonsClub();
  await club.type(club.mo, '/domino-admin seasons monthly:True');
  await club.win(club.ana, club.ben);
  return club;
}

const monthBoard = (club: SeasonsClub) => club.text(club.mo, '/domino leaderboard period:month');

test('a month and its season last until the zone’s midnight, and a void does not cut them short', async () => {
  const club = await monthlyClub();
  await club.win(club.ben, club.cleo);
  await setZone(club, 'Los Angeles');
  const asked = await club.done(
    club.mo.autocomplete(club.channel, '/domino-admin void match:Cleo'),
  );
  await club.confirm(`/domino-admin void match:${asked.answer!.choices![0]!.value}`);
  await until(club, '01-31T23:50-08:00');
  await club.pass(0);
  await club.win(club.ana, club.ben);
  expect(await monthBoard(club)).toMatch(/Jan 2030.*Ana: .*2 wins in 2/s);
  await club.pass(10 * MINUTE_MS);
  expect(await club.text(club.mo, '/domino fame')).toMatch(/Season 1: Ana.*Jan 31, 2030/);
  expect(await monthBoard(club)).toMatch(/Feb 2030.*Nobody/s);
});

test('a change of zone ends a month that is over there, and reopens none', async () => {
  const club = await monthlyClub();
  await until(club, '01-31T20:00Z');
  await setZone(club, 'Tokyo');
  await club.pass(SECOND_MS);
  await setZone(club, 'Los Angeles');
  await club.win(club.cleo, club.ben);
  await club.pass(13 * HOUR_MS);
  expect(await monthBoard(club)).toMatch(/Feb 2030 · Season 2.*#1 Cleo/s);
  expect(await club.text(club.mo, '/domino fame')).toContain('Season 1: Ana');
});

test('a weekly tournament typed as 20:00 stays at 20:00 when the clocks go forward', async () => {
  const club = await openClub();
  await setZone(club, 'Amsterdam');
  await until(club, '03-27T12:00Z');
  await club.type(club.mo, '/domino tournament weekly:True starts-in:fri 20:00');
  const startsAt = () =>
    Number(/<t:(\d+):R>/.exec(club.publicIn().at(-1)!.content)![1]) * SECOND_MS;
  expect(startsAt()).toBe(Date.parse('2030-03-29T20:00+01:00'));
  for (const time of ['19:50', '20:00', '20:05']) await until(club, `03-29T${time}+01:00`);
  expect(startsAt()).toBe(Date.parse('2030-04-05T20:00+02:00'));
});
