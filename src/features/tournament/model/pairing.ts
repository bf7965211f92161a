import { at, chunks } from '../../../base/list.ts';
import { bestSitting, FORBIDDEN } from './best-sitting.ts';
import { Meetings } from './meetings.ts';
import { FEWEST_ENTRANTS } from './plan.ts';
import { type Standing, standingsOf } from './standings.ts';
import { isActive, isComputer, type Pairing, type Sitting, type Tournament } from './tournament.ts';

// Who plays in a Swiss sitting, and what makes one pairing better than another.

/** A gap in wins at a leader's table outweighs all the other gaps of a sitting. */
const LEADER_WEIGHT = 1e4;

export const pairingOf = (first: readonly number[], second: readonly number[]): Pairing => ({
  sides: [first, second],
  attempt: 0,
});

const sideSizeOf = ({ plan }: Tournament): number => (plan.format === 'rotating' ? 2 : 1);

/** Those to be paired, the leader first. A computer that no table needs sits out, and gets no win for it. */
function fieldOf(tournament: Tournament): Standing[] {
  const active = standingsOf(tournament).filter(({ entrant }) => isActive(entrant));
  const computers = tournament.entrants.filter(isComputer);
  const people = active.length - computers.length;
  const tableSize = 2 * sideSizeOf(tournament);
  const wanted = Math.max(FEWEST_ENTRANTS, Math.ceil(people / tableSize) * tableSize);
  const most = Math.min(wanted, active.length);
  const seated = tableSize === 2 ? most - (most % 2) : most;
  const spare = computers.slice(Math.max(0, seated - people));
  return active.filter(({ entrant }) => !spare.includes(entrant));
}

function meetingsOf(tournament: Tournament, ids: readonly number[]): Meetings {
  const meetings = new Meetings(ids.length, sideSizeOf(tournament));
  const note = (arePartners: boolean, a: number, b?: number): void => {
    const [first, second] = [ids.indexOf(a), b === undefined ? meetings.nobody : ids.indexOf(b)];
    if (first >= 0 && second >= 0) meetings.note(first, second, arePartners);
  };
  for (const { bye, pairings } of tournament.sittings) {
    if (bye !== undefined) note(false, bye);
    for (const { sides } of pairings) {
      for (const a of sides[0]) for (const b of sides[1]) note(false, a, b);
      for (const side of sides) note(true, at(side, 0), side[1]);
    }
  }
  return meetings;
}

const hasPlayed = ({ sittings }: Tournament, id: number): boolean =>
  sittings.some(({ pairings }) =>
    pairings.some(
      ({ sides, outcome }) =>
        outcome?.wasDealt && sides.flat().includes(id) && !outcome.absent.includes(id),
    ),
  );

/** The next Swiss sitting, with the leader at the first table. It needs two active entrants. */
export function pairSwiss(tournament: Tournament): Sitting {
  const field = fieldOf(tournament);
  const ids = field.map(({ entrant }) => entrant.id);
  const meetings = meetingsOf(tournament, ids);
  const { nobody, sideSize } = meetings;
  // An empty seat has -1 wins, so that it goes to the last.
  const wins = [...field.map((row) => row.wins), -1];
  const played = ids.map((id) => hasPlayed(tournament, id));
  const isByeLimited = sideSize === 1 && played.includes(true);
  const mismatch = (a: number, b: number): number => {
    const [high, low] = [Math.min(a, b), Math.max(a, b)];
    if (low === nobody && isByeLimited && !played[high]) return FORBIDDEN;
    return (at(wins, high) - at(wins, low)) ** 2 * (wins[high] === wins[0] ? LEADER_WEIGHT : 1);
  };

  const left = tournament.swissSittings - tournament.sittings.length;
  const byRank = (a: readonly number[], b: readonly number[]): number =>
    Math.min(...a) - Math.min(...b);
  const tables = chunks(bestSitting(meetings, left, mismatch), 2 * sideSize)
    .sort(byRank)
    .map((table) =>
      chunks(table, sideSize)
        .sort(byRank)
        .map((side) => side.sort((a, b) => a - b).flatMap((player) => ids[player] ?? [])),
    );
  return {
    stage: 'swiss',
    pairings: tables.flatMap(([first = [], second = []]) =>
      second.length > 0 ? pairingOf(first, second) : [],
    ),
    bye: tables.find(([, second]) => second?.length === 0)?.[0]?.[0],
  };
}
