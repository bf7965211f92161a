import { at, range, sum } from '../../../base/list.ts';
import { cheapestMatching } from './matching.ts';
import { seededNumber } from './seeded.ts';
import { type Results, standingsOf } from './standings.ts';
import { isActive, type Pairing, type Sitting } from './tournament.ts';

// A Swiss sitting is the cheapest way to split its entrants into twos. Each cost is so much larger
// than the next that no sum of the smaller ones outweighs it.

const FILLERS_TOGETHER = 1e11;
const REPEAT = 1e9;
const GAP = 1e4;
const RANDOM_COSTS = 100;

/** The id of the bye. Computers that fill a table of rotating partners have ids from here down. */
const NOBODY = -1;

const isEntrant = (id: number): boolean => id >= 0;

export const pairingOf = (first: readonly number[], second: readonly number[]): Pairing => ({
  sides: [first, second],
  attempt: 0,
});

/** What the earlier sittings say about entrants, by their ids. */
class History {
  readonly #tournament: Results;
  readonly #wins: Map<number, number>;
  readonly #counts = new Map<string, number>();

  constructor(tournament: Results) {
    this.#tournament = tournament;
    this.#wins = new Map(standingsOf(tournament).map(({ entrant, wins }) => [entrant.id, wins]));
    for (const { bye, pairings } of tournament.sittings) {
      if (bye !== undefined) this.#note('met', bye, NOBODY);
      for (const { sides } of pairings) {
        for (const a of sides[0]) for (const b of sides[1]) this.#note('met', a, b);
        for (const [a = NOBODY, b = NOBODY] of sides) this.#note('partnered', a, b);
      }
    }
  }

  /** The entrants to be paired, the leader first. */
  get active(): number[] {
    const ids = this.#tournament.entrants.filter(isActive).map(({ id }) => id);
    return [...this.#wins.keys()].filter((id) => ids.includes(id));
  }

  wins(...ids: readonly number[]): number {
    return sum(ids.map((id) => this.#wins.get(id) ?? 0));
  }

  times(what: 'met' | 'partnered', a: number, b: number): number {
    return this.#counts.get(`${what} ${Math.min(a, b)} ${Math.max(a, b)}`) ?? 0;
  }

  /** A small random cost, which decides between pairings that are otherwise equal. */
  randomCost(...ids: readonly number[]): number {
    const { seed, sittings } = this.#tournament;
    return seededNumber(seed, 'pairing', sittings.length, ...ids) % RANDOM_COSTS;
  }

  #note(what: 'met' | 'partnered', a: number, b: number): void {
    this.#counts.set(`${what} ${Math.min(a, b)} ${Math.max(a, b)}`, this.times(what, a, b) + 1);
  }
}

/** Singles and fixed pairs. The bye counts as an entrant with -1 wins, so a low rank gets it. */
function pairSides(history: History): Sitting {
  const { active } = history;
  const twos = cheapestMatching(active.length % 2 ? [...active, NOBODY] : active, (a, b) => {
    const gap = history.wins(a) - (b === NOBODY ? -1 : history.wins(b));
    return REPEAT * history.times('met', a, b) + GAP * gap ** 2 + history.randomCost(a, b);
  });
  return {
    stage: 'swiss',
    pairings: twos.filter(([, b]) => b !== NOBODY).map(([a, b]) => pairingOf([a], [b])),
    bye: twos.find(([, b]) => b === NOBODY)?.[0],
  };
}

/** Pairs people who have not been partners yet, then matches pairs that have similar total wins. */
function pairRotating(history: History): Sitting {
  const { active } = history;
  const fillers = range((4 - (active.length % 4)) % 4).map((index) => NOBODY - index);
  const pairs = cheapestMatching([...active, ...fillers], (a, b) =>
    isEntrant(a)
      ? REPEAT * history.times('partnered', a, Math.max(b, NOBODY)) + history.randomCost(a, b)
      : FILLERS_TOGETHER,
  ).map((pair) => pair.filter(isEntrant));
  const tables = cheapestMatching(pairs, (ours, theirs) => {
    const meetings = sum(ours.flatMap((a) => theirs.map((b) => history.times('met', a, b))));
    const gap = history.wins(...ours) - history.wins(...theirs);
    return GAP * (gap ** 2 + meetings) + history.randomCost(at(ours, 0), at(theirs, 0));
  });
  return { stage: 'swiss', pairings: tables.map((sides) => pairingOf(...sides)) };
}

/** The next Swiss sitting, with the leader at the first table. It needs two active entrants. */
export function pairSwiss(tournament: Results): Sitting {
  const history = new History(tournament);
  return tournament.plan.format === 'rotating' ? pairRotating(history) : pairSides(history);
}
