import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { range } from '../../src/base/list.ts';
import { championsOn } from '../../src/features/seasons/model/titles.ts';
import { MAX_PAIRINGS } from '../../src/records/model/form.ts';
import { MEASURES, PERIODS, REPEAT_WINS } from '../../src/records/model/types.ts';
import { Club, idOf, movesOf, personOf, SAMPLE, setupOf, times } from './club.ts';

const sidesOf = (text: string) => text.split(' v ').map((side) => side.split('+').map(idOf));

describe('leaderboards', () => {
  test('list by rating, mark newcomers, and list apart those who played computers', async () => {
    const club = new Club();
    await club.playAll(...times(5, 'Ana > Ben'), 'Cleo > Ana', 'Dev > cpu');
    const { rows } = await club.board();
    expect(rows.map((row) => [row.rank, row.person.name, row.provisional])).toEqual([
      [1, 'Ana', false],
      [2, 'Cleo', true],
      [3, 'Ben', false],
    ]);
    expect(await club.board({}, 'Dev')).toMatchObject({ total: 3, own: null });
    expect(await club.names({ by: 'wins' })).toEqual(['Ana', 'Cleo', 'Ben']);
    expect(await club.names({ by: 'computer-wins' })).toEqual(['Dev']);
    expect((await club.board({ by: 'computer-wins' })).own).toBeNull();
  });

  test('never rank anyone above a player or pair with a higher rating and more wins', async () => {
    const names = ['Ana', 'Ben', 'Cleo', 'Dev', 'Eli'];
    const result = fc
      .tuple(
        fc.shuffledSubarray(names, { minLength: 4, maxLength: 4 }),
        fc.constantFrom('0 > 1', '0 = 1', '0+1 > 2+3', '0 > 1 > 2 = 3'),
      )
      .map(([who, shape]) => shape.replace(/\d/g, (seat) => who[Number(seat)]!));
    const runs = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), result), {
      minLength: 2,
      maxLength: 5,
    });
    await fc.assert(
      fc.asyncProperty(runs, async (drawn) => {
        const club = new Club();
        await club.playAll(...drawn.flatMap(([count, one]) => times(count, one)));
        const boards = [await club.board(), await club.board({ by: 'wins' }), await club.pairs()];
        await club.seasons.end(club.id, 1);
        const final = (await club.fame.board(club.id, 1, null))!;
        expect(final.rows.length).toBeGreaterThan(1);
        for (const { rows } of [...boards, final])
          for (const a of rows)
            for (const b of rows)
              if (a.rating! > b.rating! && a.wins > b.wins) expect(a.rank).toBeLessThan(b.rank);
        for (const champion of championsOn(final)) expect(champion.wins).toBeGreaterThan(0);
      }),
      { numRuns: 25 },
    );
  });

  test('leave out an unlisted player in later seasons too, until they are forgotten', async () => {
    const club = new Club();
    await club.playAll('Ana > Ben');
    await club.records.setListed(club.id, idOf('Ana'), false);
    await club.seasons.end(club.id, 1);
    await club.playAll('Ana > Ben', 'Ana > cpu');
    expect([await club.names(), await club.names({ by: 'computer-wins' })]).toEqual([['Ben'], []]);
    expect((await club.stored()).join()).toContain(':unlisted');
    await club.records.forget(club.id, idOf('Ana'));
    expect((await club.stored()).join()).not.toContain(':unlisted');
  });

  test('keep presets and months apart, each with ratings of its own', async () => {
    const club = new Club();
    await club.playAll(...times(2, 'Ana > Ben'));
    club.now = Date.UTC(2026, 3, 1) - 2 * MINUTE_MS;
    await club.play('Ana > Ben');
    expect(await club.names({ period: 'month' })).toEqual(['Ana', 'Ben']);
    await club.play('Ben > Ana', { setup: setupOf('draw') });
    expect(await club.names()).toEqual(['Ana', 'Ben']);
    expect((await club.board({ period: 'month' })).own).toMatchObject({ rank: 2, rating: 962 });
    expect((await club.board({ preset: 'draw' })).own).toMatchObject({ games: 1, rating: 962 });
    expect((await club.board({ preset: 'block' })).own).toMatchObject({ games: 3, wins: 3 });
    const empty = {
      rows: [],
      page: 1,
      pages: 1,
      total: 0,
      own: null,
      isAskerAway: false,
      season: 1,
    };
    const month = { name: '2026-04', endsAt: Date.UTC(2026, 4) };
    expect(await club.board({ preset: 'block', period: 'month' })).toEqual({ ...empty, month });
  });

  test('show the name under which someone last played', async () => {
    const club = new Club();
    const first = await club.play('Ana > Ben');
    const renamed = { ...first.players[0]!, person: { ...personOf('Ana'), name: '<@1> \ud83d' } };
    await club.play('Ana > Ben', { players: first.players.with(0, renamed) });
    expect(await club.names()).toEqual(['<@1> \ud83d', 'Ben']);
  });

  test('leave out matches that did not count, which are recorded all the same', async () => {
    const club = new Club();
    const stopped = await club.play('Ana? = Ben?', { ending: 'agreed' });
    const noShow = await club.play('Ana > Ben!', { unrated: 'no-show' });
    expect(stopped).toMatchObject({ unrated: 'unfinished', log: SAMPLE.log, seed: SAMPLE.seed });
    expect([noShow.unrated, ...movesOf(noShow)]).toEqual(['no-show', null, null]);
    expect(await club.names()).toEqual([]);
    expect(await club.stats('Ana')).toBeNull();
    expect((await club.history('Ana')).total).toBe(2);
  });
});

describe('repeated wins', () => {
  test('stop moving ratings for the rest of the day, whoever wins next', async () => {
    const club = new Club();
    const ask = (sides: string) => club.records.wouldRepeat(club.id, sidesOf(sides));
    expect(await ask('Ana v Ben')).toBe(false);
    await club.playAll(...times(REPEAT_WINS - 1, 'Ana > Ben'), ...times(9, 'Ben > Ana'));
    expect(await ask('Ana v Ben')).toBe(false);
    await club.finish('Ana > Ben');
    const until = Date.UTC(2026, 2, 11);
    expect(await ask('Ben v Ana')).toBe(true);
    expect(await ask('Ana v Ben v Cleo')).toBe(false);

    const ratings = async () => (await club.board()).rows.map(({ rating }) => rating);
    const before = await ratings();
    const repeat = await club.play('Ben > Ana', { endedAt: until - 1 });
    expect([repeat.unrated, ...movesOf(repeat)]).toEqual(['repeat', null, null]);
    expect(await ratings()).toEqual(before);
    club.now = until;
    expect(await ask('Ana v Ben')).toBe(false);
    expect((await club.play('Ana > Ben', { endedAt: until })).unrated).toBeNull();
  });

  test('still count in every score, and can be voided', async () => {
    const club = new Club();
    await club.playAll(...times(REPEAT_WINS + 1, 'Ana+Al > Ben+Bo'));
    const scores = async () => ({
      board: await club.board(),
      pairs: await club.pairs(),
      ben: await club.stats('Ben'),
      versus: await club.versus('Ana', 'Ben'),
    });
    const before = await scores();
    const ids = [await club.finish('Ben+Bo > Ana+Al'), await club.finish('Ben+Bo > Ana+Al')];
    expect(await scores()).toMatchObject({
      board: { own: { wins: 11, games: 13, rating: before.board.own!.rating } },
      pairs: { own: { wins: 11, games: 13, rating: before.pairs.own!.rating } },
      ben: { wins: 2, streak: 2 },
      versus: { thisSeason: [13, 11, 2], lately: [13, 11, 2] },
    });
    for (const id of ids) await club.records.void(club.id, id);
    expect(await scores()).toEqual(before);
    expect(await club.records.wouldRepeat(club.id, sidesOf('Ana+Al v Ben+Bo'))).toBe(true);
  });

  test('are foretold exactly, in any seating and after voids', async () => {
    const club = new Club();
    const results = ['Ana+Ben > Cleo+Dev', 'Ben+Ana > Dev+Cleo', 'Cleo+Dev > Ana+Ben'];
    const foretold = [];
    for (const game of range(30)) {
      const repeat = await club.records.wouldRepeat(club.id, sidesOf('Dev+Cleo v Ana+Ben'));
      const match = await club.play(results[game % 3]!);
      expect(match.unrated).toBe(repeat ? 'repeat' : null);
      if (game === 3) await club.records.void(club.id, match.id);
      foretold.push(repeat);
    }
    expect(foretold.findIndex(Boolean)).toBe(16);
    expect((await club.play('Ana+Cleo > Ben+Dev')).unrated).toBeNull();
  });
});

describe('stats', () => {
  test('give the record, streaks, graph, best partner and chief rival', async () => {
    const club = new Club();
    await club.playAll(...times(3, 'Ana+Ben > Cleo+Dev'), 'Ben+Dev > Ana+Cleo', 'Ana = Dev');
    const last = await club.play('Ana > Eli');
    await club.playAll('cpu > Ana', 'Ben+Dev > Ana?+Cleo!');
    const stats = (await club.stats('Ana'))!;
    expect(stats).toMatchObject({
      ...{ games: 6, wins: 4, losses: 1, ties: 1, computerGames: 1, computerWins: 0 },
      ...{ rank: 2, streak: 1, bestStreak: 3 },
      partner: { person: personOf('Ben'), games: 3, wins: 3, losses: 0 },
      rival: { person: personOf('Dev'), games: 5, wins: 3, losses: 1 },
    });
    const { before, after } = last.players[0]!.rating!;
    expect([stats.series.length, stats.series[0]]).toEqual([7, 1000]);
    expect(stats.series.slice(-2)).toEqual([before, after]);
    expect(stats.rating).toBe(after);
  });

  test('have no rating for someone who has only played computers', async () => {
    const club = new Club();
    await club.play('Ana > cpu');
    const blank = { rating: null, rank: null, series: [], partner: null, rival: null };
    expect(await club.stats('Ana')).toMatchObject({ ...blank, computerWins: 1 });
  });

  test('stay bounded over a long season', async () => {
    const club = new Club();
    await club.playAll(...times(2, 'Ana > Ben'));
    await club.playAll(...range(100).map((n) => `Ana > P${n} > Q${n} > R${n}`));
    const stats = (await club.stats('Ana'))!;
    expect(stats).toMatchObject({ bestStreak: 102, rival: { person: personOf('Ben') } });
    expect([stats.series.length, stats.series.at(-1)]).toEqual([100, stats.rating]);
    const career = (await club.stored()).find((line) => line.includes(':career:1001.0 '))!;
    expect(Object.keys(JSON.parse(career.split(' ')[1]!).rivals)).toHaveLength(MAX_PAIRINGS);
  });
});

describe('voiding', () => {
  const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev'];
  const SHAPES = [
    '0 > 1',
    '0 = 1',
    '0 > 1 > 2',
    '0+1 > 2+3',
    '0+1! > 2+3',
    '0+1 > 2?+3!',
    '0 > cpu',
  ];
  const anyResult = fc
    .tuple(fc.constantFrom(...SHAPES), fc.shuffledSubarray(NAMES, { minLength: 4 }))
    .map(([shape, names]) => shape.replace(/\d/g, (seat) => names[Number(seat)]!));
  const someResults = fc.array(anyResult, { minLength: 1, maxLength: 5 });

  const shown = (club: Club) =>
    Promise.all([
      ...NAMES.map((name) => club.stats(name)),
      ...PERIODS.map((period) => club.pairs({ period })),
      club.pairs({ preset: 'block' }),
      // Two who have never met have no record, or an empty one once their games are voided.
      club
        .versus('Ana', 'Ben')
        .then((record) => record?.meetings.length && record)
        .then((met) => met || null),
      ...PERIODS.flatMap((period) =>
        MEASURES.flatMap((by) => [
          club.board({ period, by }),
          club.board({ period, by, preset: 'block' }),
        ]),
      ),
    ]);

  test('any matches, in any order, puts everything back as it was', () =>
    fc.assert(
      fc.asyncProperty(someResults, someResults, fc.boolean(), async (kept, voided, backwards) => {
        const club = new Club();
        await club.playAll(...kept);
        const before = await shown(club);
        const ids = [];
        for (const result of voided) ids.push(await club.finish(result));
        for (const id of backwards ? ids.reverse() : ids) {
          expect((await club.records.void(club.id, id)).ok).toBe(true);
        }
        expect(await shown(club)).toEqual(before);
      }),
      { numRuns: 25 },
    ));

  test('an earlier loss gives back its points and mends the streak', async () => {
    const club = new Club();
    await club.play('Ana > Ben');
    const loss = await club.play('Ben > Ana');
    const { after } = (await club.play('Ana > Ben')).players[0]!.rating!;
    await club.records.void(club.id, loss.id);
    const stats = (await club.stats('Ana'))!;
    expect(stats).toMatchObject({ games: 2, losses: 0, streak: 2, bestStreak: 2 });
    expect(Math.abs(stats.rating! - (after - movesOf(loss)[1]!))).toBeLessThanOrEqual(1);
    expect(await club.records.match(club.id, loss.id)).toEqual({ ...loss, voided: true });
  });

  test('says why it cannot be done', async () => {
    const club = new Club();
    const old = await club.finish('Ana > cpu');
    await club.seasons.end(club.id, 1);
    const twice = await club.finish('Ana > Ben');
    const stopped = await club.finish('Ana? = Ben?');
    const refusal = async (id: string) => {
      const result = await club.records.void(club.id, id);
      return result.ok ? null : result.refusal.reason;
    };
    expect([await refusal(twice), await refusal(twice)]).toEqual([null, 'already-void']);
    expect([await refusal(stopped), await refusal('')]).toEqual(['not-counted', 'not-found']);
    expect(await refusal(old)).toBe('past-season');
    club.now += 90 * DAY_MS;
    expect(await refusal(old)).toBe('not-found');
  });

  test('brings back neither a forgotten player nor a month that is over', async () => {
    const club = new Club();
    const id = await club.finish('Ana > Ben');
    await club.records.forget(club.id, idOf('Ana'));
    club.now += 40 * DAY_MS;
    await club.expire();
    await club.play('Ana > Cleo');
    expect((await club.records.void(club.id, id)).ok).toBe(true);
    expect(await club.names()).toEqual(['Ana', 'Cleo']);
    expect(await club.stats('Ana')).toMatchObject({ rating: 1038, games: 1 });
    expect((await club.stored()).join()).not.toContain(':2026-03');
  });
});
