import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/base/list.ts';
import { type Skill, shownRating, skillChanges } from '../../src/records/model/rating.ts';
import { dice, rulesOf } from '../support/games.ts';
import { Club, movesOf, SAMPLE, seated, setupOf, times } from './club.ts';

const NEW = { strength: 0, certainty: 0 };

const changes = (result: string, skills: Skill[] = []) =>
  skillChanges(
    seated(result).map((seat, number) => ({ ...seat, skill: skills[number] ?? NEW })),
    1,
  );

const moves = (result: string, skills?: Skill[]) =>
  changes(result, skills).map((change) => change && Math.round(change.strength / 100) + 0);

test('a first match moves both players alike from 1000', async () => {
  const match = await new Club().play('Ana > Ben');
  expect(match.players.map((seat) => seat.rating)).toEqual([
    { before: 1000, after: 1038 },
    { before: 1000, after: 962 },
  ]);
});

test('one round counts a third, unless a longer match was forfeited in it', async () => {
  const oneRound = { setup: setupOf('block', rulesOf('block', { target: 0 })) };
  const sheet = SAMPLE.sheet.slice(0, 1);
  expect(movesOf(await new Club().play('Ana > Ben', oneRound))).toEqual([13, -13]);
  expect(movesOf(await new Club().play('Ana > Ben', { sheet }))).toEqual([13, -13]);
  const forfeit = await new Club().play('Ana > Ben!', { sheet, ending: 'forfeit' });
  expect(movesOf(forfeit)).toEqual([38, -38]);
});

test('an upset moves ratings more than the expected result', () => {
  const strong = { strength: 20_000, certainty: 0 };
  expect(moves('Ana > Ben', [strong, NEW])).toEqual([25, -25]);
  expect(moves('Ben > Ana', [NEW, strong])).toEqual([50, -50]);
  expect(moves('Ana = Ben', [strong, NEW])).toEqual([-12, 12]);
});

test('at a table of four, a better place loses less and the total stays put', () => {
  expect(moves('Ana > Ben > Cleo > Dev')).toEqual([40, 0, -3, -37]);
});

test('whoever is absent takes the loss, and the others are still rated two against two', () => {
  const [win, , loss] = moves('Ana+Ben > Cleo+Dev');
  expect([win, loss]).toEqual([31, -31]);
  expect(moves('Ana+Ben! > Cleo+Dev')).toEqual([win, loss, loss, loss]);
  expect(moves('Ana+Ben > Cleo?+Dev!')).toEqual([win, win, null, loss]);
  expect(moves('Ana?+Ben! = Cleo?+Dev!')).toEqual([null, loss, null, loss]);
});

test('a win never lowers a rating and a loss never raises one', () => {
  const skill = fc.record({
    strength: fc.integer({ min: -80_000, max: 80_000 }),
    certainty: fc.integer({ min: -500, max: 23_000 }),
  });
  const seat = fc.record({ skill, merit: fc.nat(3), absent: fc.nat(5).map((n) => n === 0) });
  fc.assert(
    fc.property(fc.array(seat, { minLength: 2, maxLength: 8 }), (drawn) => {
      const seats = drawn.map(({ skill, merit, absent }, side) => {
        const ahead = drawn.filter((other) => !other.absent && other.merit > merit).length;
        const place = absent ? drawn.length : ahead;
        return {
          skill,
          side,
          absent,
          standing: { place, result: place ? 'lost' : 'won' } as const,
        };
      });
      for (const [side, change] of skillChanges(seats, 1).entries()) {
        const towards = seats[side]!.standing.result === 'won' ? 1 : -1;
        expect(towards * change!.strength + 0).toBeGreaterThanOrEqual(0);
        expect(Number.isInteger(change!.certainty)).toBe(true);
      }
    }),
    { numRuns: 150 },
  );
});

describe('among equally rated players, a better place never earns less', () => {
  const seat = fc.record({
    certainty: fc.integer({ min: 0, max: 22_000 }),
    merit: fc.nat(4),
    absent: fc.nat(7).map((n) => n === 0),
  });
  const table = fc.array(seat, { minLength: 2, maxLength: 8 });

  function earned(drawn: { certainty: number; merit: number; absent: boolean }[]) {
    const stayed = drawn.filter(({ absent }) => !absent);
    const seats = drawn.map(({ certainty, merit, absent }, side) => {
      const place = absent ? drawn.length : stayed.filter((other) => other.merit > merit).length;
      const isLevel = stayed.filter((other) => other.merit === merit).length > 1;
      const result = place > 0 ? 'lost' : isLevel ? 'tied' : 'won';
      const skill = { strength: 0, certainty };
      return { side, absent, skill, standing: { place, result } as const };
    });
    return skillChanges(seats, 1).map((change, n) => ({ ...seats[n]!.standing, ...change! }));
  }

  test('than another player’s, however many games each has played', () => {
    fc.assert(
      fc.property(table, (drawn) => {
        const all = earned(drawn);
        for (const a of all)
          for (const b of all)
            if (a.place < b.place) expect(a.strength).toBeGreaterThanOrEqual(b.strength);
      }),
      { numRuns: 200 },
    );
  });

  test('than the same player would have earned further down', () => {
    fc.assert(
      fc.property(table, ([own, ...others]) => {
        const rest = others.map((one) => ({ ...one, certainty: 0, merit: 2 * one.merit + 1 }));
        const rising = [{ ...own!, absent: true }, ...range(11).map((merit) => ({ merit }))].map(
          (one) => earned([{ absent: false, ...one, certainty: 0 }, ...rest])[0]!.strength,
        );
        expect(rising).toEqual(rising.toSorted((a, b) => a - b));
      }),
      { numRuns: 40 },
    );
  });

  test('and a shared place earns the mean of the places shared', () => {
    expect(moves('Ana > Ben = Cleo > Dev')).toEqual([40, -1, -1, -37]);
    expect(moves('Ana = Ben > Cleo > Dev')).toEqual([20, 20, -3, -37]);
  });
});

test('over 1,000 tables of four, ratings find the better players and do not drift', () => {
  const random = dice(3);
  const skills = range(8).map(() => NEW);
  for (const _ of range(1000)) {
    const drawn = range(8).map((player) => ({
      player,
      lot: random(),
      form: player + 14 * random(),
    }));
    const table = drawn.sort((a, b) => a.lot - b.lot).slice(4);
    const order = table.sort((a, b) => b.form - a.form).map(({ player }) => player);
    const before = order.map((player) => skills[player]!);
    for (const [place, change] of changes('A > B > C > D', before).entries()) {
      skills[order[place]!] = {
        strength: before[place]!.strength + change!.strength,
        certainty: before[place]!.certainty + change!.certainty,
      };
    }
  }
  const ratings = skills.map(shownRating);
  expect(Math.abs(sum(ratings) / 8 - 1000)).toBeLessThan(25);
  for (const player of range(5)) expect(ratings[player + 3]).toBeGreaterThan(ratings[player]!);
});

test('a rating stops being provisional with the fifth rated game', async () => {
  const club = new Club();
  await club.playAll(...times(3, 'Ana > Ben'), 'Ana > cpu');
  await club.play('Ana > Ben');
  expect((await club.stats('Ana'))!.provisional).toBe(true);
  await club.play('Ana > Ben');
  expect((await club.stats('Ana'))!.provisional).toBe(false);
});
