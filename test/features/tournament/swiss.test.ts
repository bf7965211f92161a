import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../../src/base/list.ts';
import { enter, withdraw } from '../../../src/features/tournament/model/entry.ts';
import { standingsOf } from '../../../src/features/tournament/model/standings.ts';
import {
  FORMATS,
  type Format,
  isActive,
  isComputer,
  type Outcome,
  type Tournament,
} from '../../../src/features/tournament/model/tournament.ts';
import { dice } from '../../support/games.ts';
import { person } from '../../table/model/sitting.ts';
import { bestScore, meetingsIn, scoreOfLatest } from './brute-force.ts';
import { Evening, scored } from './evening.ts';

const TARGET = 20;

interface Story {
  readonly format: Format;
  readonly entrants: number;
  readonly sittings: number;
  readonly seed: number;
}

const stories = (formats: readonly Format[], most: number, longest = 7) =>
  fc.record({
    format: fc.constantFrom(...formats),
    entrants: fc.integer({ min: 4, max: most }),
    sittings: fc.integer({ min: 1, max: longest }),
    seed: fc.nat(),
  });

/** Plays with coarse scores, so that ties are common, while people come and go between sittings. */
function play({ format, entrants, sittings, seed }: Story, onPaired = (_: Tournament) => {}) {
  const roll = dice(seed);
  const people = format === 'pairs' ? 2 * entrants : entrants;
  const evening = new Evening(people, { format, sittings, target: TARGET }, `${seed}`);
  const outcome = (): Outcome => {
    const low = roll() < 0.5 ? 0 : 10;
    if (roll() < 0.15) return { ...scored(0, 0), how: 'forfeit', winner: roll() < 0.5 ? 0 : null };
    return roll() < 0.5 ? scored(low + 10, low) : scored(low, TARGET);
  };
  while (!evening.tournament.ended) {
    evening.begin();
    if (evening.tournament.ended) break;
    onPaired(evening.tournament);
    evening.decide(outcome);
    const someone = person(`P${Math.floor(roll() * (people + 1))}`);
    if (roll() < 0.6) evening.try(roll() < 0.5 ? withdraw(someone.id) : enter(someone));
  }
  return evening.tournament;
}

const holds = (story: fc.Arbitrary<Story>, check: (story: Story) => unknown, numRuns = 60) =>
  fc.assert(
    fc.property(story, (one) => void check(one)),
    { numRuns },
  );

describe('a Swiss sitting', () => {
  it('places everyone who is playing once, and nobody else', () =>
    holds(stories(FORMATS, 20), (story) =>
      play(story, ({ sittings, entrants }) => {
        const { pairings, bye } = sittings.at(-1)!;
        const placed = [
          ...pairings.flatMap(({ sides }) => sides.flat()),
          ...(bye === undefined ? [] : [bye]),
        ];
        const computers = entrants.filter(isComputer).map(({ id }) => id);
        const people = (ids: number[]) => ids.filter((id) => !computers.includes(id)).sort();
        expect(new Set(placed).size).toBe(placed.length);
        expect(people(placed)).toEqual(people(entrants.filter(isActive).map(({ id }) => id)));
        if (bye !== undefined) expect(people(placed)).toHaveLength(placed.length);
        expect(pairings.flatMap(({ sides }) => sides).every((side) => side.length > 0)).toBe(true);
      }),
    ));

  it.each([
    ['singles', 7, 5],
    ['rotating', 7, 3],
  ] as const)('is as good as the best of all schedules, in %s', (format, most, longest) =>
    holds(
      stories([format], most, longest),
      (story) => play(story, (paired) => expect(scoreOfLatest(paired)).toEqual(bestScore(paired))),
      12,
    ),
  );

  it.each([
    ['rotating', 8, 3],
    ['rotating', 12, 4],
    ['singles', 6, 5],
    ['singles', 10, 9],
  ] as const)(
    'repeats nobody in %s, with %i people and %i sittings',
    (format, people, sittings) => {
      for (const seed of range(10)) {
        const roll = dice(seed);
        const evening = new Evening(people, { format, sittings }, `${seed}`);
        while (!evening.tournament.ended) {
          evening.begin();
          evening.decide(() => (roll() < 0.5 ? scored(100, 50) : scored(50, 100)));
        }
        const meetings = evening.tournament.sittings.flatMap(meetingsIn);
        expect(evening.tournament.sittings).toHaveLength(sittings);
        expect(new Set(meetings).size).toBe(meetings.length);
      }
    },
  );

  it('gives a latecomer a table, and the bye to someone who has played', () => {
    const evening = new Evening(4, { sittings: 4 });
    evening.begin();
    evening.decide();
    evening.do(enter(person('Late')));
    evening.begin();
    expect([0, 1, 2, 3]).toContain(evening.sitting.bye);
  });

  it.each(['singles', 'rotating'] as const)(
    'gives a computer’s seat to a latecomer, in %s',
    (format) => {
      const evening = new Evening(3, { format });
      evening.begin();
      evening.decide();
      evening.do(enter(person('Late')));
      evening.begin();
      expect(evening.sitting.bye).toBeUndefined();
      expect(evening.sitting.pairings.flatMap(({ sides }) => sides.flat()).sort()).toEqual([
        0, 1, 2, 4,
      ]);
    },
  );

  it('pairs 64 by their wins, and leaves one unbeaten after six sittings', () => {
    const evening = new Evening(64, { sittings: 6 });
    while (!evening.tournament.ended) {
      evening.begin();
      evening.decide();
    }
    const wins = standingsOf(evening.tournament).map((row) => row.wins);
    expect([6, 5, 4, 3].map((count) => wins.filter((own) => own === count).length)).toEqual([
      1, 6, 15, 20,
    ]);
  });

  it('gives the bye to someone with the fewest wins', () => {
    const evening = new Evening(5);
    evening.begin();
    evening.decide();
    const winless = standingsOf(evening.tournament).filter(({ wins }) => wins === 0);
    evening.begin();
    expect(winless.map(({ entrant }) => entrant.id)).toContain(evening.sitting.bye);
  });
});

/** Wins, margin and points as docs/play/tournaments.md states them, and who was met. */
function tallyOf({ sittings }: Tournament, id: number) {
  const tally = { figures: [0, 0, 0], met: [] as number[] };
  const add = (...more: number[]) => {
    tally.figures = tally.figures.map((figure, at) => figure + more[at]!);
  };
  for (const { bye, pairings } of sittings) {
    if (bye === id) add(1, TARGET / 2, TARGET);
    for (const { sides, outcome } of pairings) {
      const side = sides.findIndex((ids) => ids.includes(id));
      if (side < 0) continue;
      const { winner, how, scores } = outcome!;
      tally.met.push(...sides[1 - side]!);
      if (how !== 'forfeit')
        add(Number(winner === side), scores[side]! - scores[1 - side]!, scores[side]!);
      else if (winner === side) add(1, TARGET / 2, TARGET);
      else add(0, -TARGET / 2, 0);
    }
  }
  return tally;
}

describe('the standings', () => {
  it('are ordered by wins, margin, points, opponents’ wins and then the lot', () => {
    const deciding = new Set<number>();
    holds(stories(FORMATS, 20), (story) => {
      const tournament = play(story);
      const people = tournament.entrants.filter((one) => !isComputer(one)).map(({ id }) => id);
      const rows = standingsOf(tournament).map(
        ({ entrant, wins, margin, points, opponents, lot }) => {
          const { figures, met } = tallyOf(tournament, entrant.id);
          const theirWins = met
            .filter((id) => people.includes(id))
            .map((id) => tallyOf(tournament, id).figures[0]!);
          expect([wins, margin, points, opponents]).toEqual([...figures, sum(theirWins)]);
          return [wins, margin, points, opponents, lot];
        },
      );
      for (const [index, row] of rows.slice(1).entries()) {
        const column = row.findIndex((figure, at) => figure !== rows[index]![at]);
        expect(rows[index]![column]).toBeGreaterThan(row[column]!);
        deciding.add(column);
      }
    });
    expect([...deciding].sort()).toEqual([0, 1, 2, 3, 4]);
  });
});
