import { sum } from '../../../src/base/list.ts';
import { standingsOf } from '../../../src/features/tournament/model/standings.ts';
import type { Sitting, Tournament } from '../../../src/features/tournament/model/tournament.ts';

// The priorities of docs/play/tournaments.md, held against every schedule that a small field has.

const NOBODY = -1;
type Tables = (readonly (readonly number[])[])[];

const tablesOf = ({ pairings, bye }: Sitting): Tables => [
  ...pairings.map(({ sides }) => sides),
  ...(bye === undefined ? [] : [[[bye], [NOBODY]]]),
];

const opponentsAt = (tables: Tables) =>
  tables.flatMap(([ours, theirs]) => ours!.flatMap((a) => theirs!.map((b) => [a, b] as const)));

const named = (what: string, a: number, b: number) => `${what} ${Math.min(a, b)} ${Math.max(a, b)}`;

/** With rotating partners, `NOBODY` is a computer: one partner, and no opponent. */
function meetingsAt(tables: Tables, isRotating: boolean): string[] {
  const opponents = opponentsAt(tables).filter((two) => !isRotating || !two.includes(NOBODY));
  return [
    ...opponents.map(([a, b]) => named('met', a, b)),
    ...(isRotating ? tables.flat().map(([a, b = NOBODY]) => named('with', a!, b)) : []),
  ];
}

export const meetingsIn = (sitting: Sitting) =>
  meetingsAt(tablesOf(sitting), sitting.pairings[0]!.sides[0].length > 1);

function everyWay<T>(items: readonly T[]): [T, T][][] {
  if (items.length === 0) return [[]];
  const [first, ...rest] = items;
  return rest.flatMap((other, at) =>
    everyWay(rest.toSpliced(at, 1)).map((twos): [T, T][] => [[first!, other], ...twos]),
  );
}

/** The judge of a tournament's latest sitting, as things stood before it. A lower score is better. */
function judgeOf(tournament: Tournament) {
  const isRotating = tournament.plan.format === 'rotating';
  const before = tournament.sittings.slice(0, -1);
  const filled = (side: readonly number[]) =>
    isRotating && side.length < 2 ? [...side, NOBODY] : side;
  const latest = tablesOf(tournament.sittings.at(-1)!).map((sides) => sides.map(filled));
  const ids = latest.flat(2);
  const all: Tables[] = isRotating
    ? everyWay(ids)
        .filter((pairs) => pairs.every(([a, b]) => a !== b))
        .flatMap(everyWay)
    : everyWay(ids.map((id) => [id]));
  const different = new Map(all.map((one) => [`${meetingsAt(one, isRotating).sort()}`, one]));
  const options = [...different.values()].map((one) => meetingsAt(one, isRotating));

  const times = new Map<string, number>();
  const note = (meetings: string[], change: number) => {
    for (const one of meetings) times.set(one, (times.get(one) ?? 0) + change);
  };
  for (const sitting of before) note(meetingsAt(tablesOf(sitting), isRotating), 1);
  const repeatsOf = (meetings: string[]) =>
    sum(meetings.map((one) => (times.get(one) ?? 0) * (one.startsWith('with') ? 1000 : 1)));
  /** The later sittings can be played in any order, so each order is tried once. */
  function fewest(meetings: string[], later: number, from = 0, limit = Infinity): number {
    const own = repeatsOf(meetings);
    if (later === 0 || own >= limit) return own;
    note(meetings, 1);
    let best = limit - own;
    for (let next = from; next < options.length && best > 0; next++)
      best = Math.min(best, fewest(options[next]!, later - 1, next, best));
    note(meetings, -1);
    return own + best;
  }

  const standings = standingsOf({ ...tournament, sittings: before });
  const wins = (id: number) => standings.find(({ entrant }) => entrant.id === id)?.wins ?? -1;
  const most = Math.max(...ids.map(wins));
  const played = before
    .flatMap(({ pairings }) => pairings)
    .flatMap(({ sides, outcome }) => (outcome!.wasDealt ? sides.flat() : []));
  const scoreOf = (tables: Tables) => {
    const [meetings, opponents] = [meetingsAt(tables, isRotating), opponentsAt(tables)];
    const gaps = (twos: typeof opponents) => sum(twos.map(([a, b]) => (wins(a) - wins(b)) ** 2));
    const bye = isRotating ? undefined : opponents.find((two) => two.includes(NOBODY));
    return [
      Number(bye !== undefined && !played.includes(Math.max(...bye))),
      fewest(meetings, tournament.swissSittings - tournament.sittings.length),
      repeatsOf(meetings),
      gaps(opponents.filter((two) => two.some((id) => wins(id) === most))),
      gaps(opponents),
    ];
  };
  // Before the first sitting, every pairing is as good as any other.
  return { latest, all: before.length > 0 ? [...different.values()] : [all[0]!], scoreOf };
}

export function scoreOfLatest(tournament: Tournament): number[] {
  const { latest, scoreOf } = judgeOf(tournament);
  return scoreOf(latest);
}

export function bestScore(tournament: Tournament): number[] {
  const { all, scoreOf } = judgeOf(tournament);
  const order = (a: number[], b: number[]) => a.map((one, at) => one - b[at]!).find(Boolean) ?? 0;
  return all.map(scoreOf).sort(order)[0]!;
}
