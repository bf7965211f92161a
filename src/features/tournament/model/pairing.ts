import { at, range, sum } from '../../../base/list.ts';
import { cheapestTwos } from './matching.ts';
import { lotOf } from './seeded.ts';
import { type Standable, standingsOf } from './standings.ts';
import { isActive, type Pairing, type Sitting } from './tournament.ts';

// A Swiss sitting is the cheapest way to split its entrants into twos. Each cost is so much larger
// than the next that no sum of the smaller ones outweighs it.

const FILLERS_TOGETHER = 1e11;
const REPEAT = 1e9;
const GAP = 1e4;
const LOTS = 100;

/** Stands for the bye. The computers that fill the last table of rotating partners count down. */
const NOBODY = -1;

const isEntrant = (id: number): boolean => id >= 0;

export const pairingOf = (first: readonly number[], second: readonly number[]): Pairing => ({
  sides: [first, second],
  attempt: 0,
});

/** What the earlier sittings say about entrants, by their ids. */
class History {
  readonly #tournament: Standable;
  readonly #wins: Map<number, number>;
  readonly #counts = new Map<string, number>();

  constructor(tournament: Standable) {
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

  lot(...ids: readonly number[]): number {
    const { seed, sittings } = this.#tournament;
    return lotOf(seed, 'pairing', sittings.length, ...ids) % LOTS;
  }

  #note(what: 'met' | 'partnered', a: number, b: number): void {
    this.#counts.set(`${what} ${Math.min(a, b)} ${Math.max(a, b)}`, this.times(what, a, b) + 1);
  }
}

/** Singles and fixed pairs. The bye plays as if it had one win fewer than none. */
function pairSides(history: History): Sitting {
  const { active } = history;
  const twos = cheapestTwos(active.length % 2 ? [...active, NOBODY] : active, (a, b) => {
    const gap = history.wins(a) - (b === NOBODY ? -1 : history.wins(b));
    return REPEAT * history.times('met', a, b) + GAP * gap ** 2 + history.lot(a, b);
  });
  return {
    stage: 'swiss',
    pairings: twos.filter(([, b]) => b !== NOBODY).map(([a, b]) => pairingOf([a], [b])),
    bye: twos.find(([, b]) => b === NOBODY)?.[0],
  };
}

/** People into pairs who have not been partners, then pairs into tables by their wins together. */
function pairRotating(history: History): Sitting {
  const { active } = history;
  const fillers = range((4 - (active.length % 4)) % 4).map((index) => NOBODY - index);
  const pairs = cheapestTwos([...active, ...fillers], (a, b) =>
    isEntrant(a)
      ? REPEAT * history.times('partnered', a, Math.max(b, NOBODY)) + history.lot(a, b)
      : FILLERS_TOGETHER,
  ).map((pair) => pair.filter(isEntrant));
  const tables = cheapestTwos(pairs, (ours, theirs) => {
    const meetings = sum(ours.flatMap((a) => theirs.map((b) => history.times('met', a, b))));
    const gap = history.wins(...ours) - history.wins(...theirs);
    return GAP * (gap ** 2 + meetings) + history.lot(at(ours, 0), at(theirs, 0));
  });
  return { stage: 'swiss', pairings: tables.map((sides) => pairingOf(...sides)) };
}

/** The next Swiss sitting, with the leader at the first table. It needs two active entrants. */
export function pairSwiss(tournament: Standable): Sitting {
  const history = new History(tournament);
  return tournament.plan.format === 'rotating' ? pairRotating(history) : pairSides(history);
}
