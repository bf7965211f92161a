import { at } from '../../base/list.ts';
import { pairingOf } from './pairing.ts';
import { standingsOf } from './standings.ts';
import {
  type Entrant,
  entrantById,
  hasBeenPlaced,
  isActive,
  isRemoved,
  type Pairing,
  type Side,
  type Sitting,
  type Tournament,
} from './tournament.ts';

// In a knockout's pairing, each side is one entrant and the better seed comes first.

export const knockoutOf = ({ sittings }: Tournament): Sitting[] =>
  sittings.filter(({ stage }) => stage !== 'swiss');

/** The ids of the knockout's entrants, the best seed first. */
export function seedsOf(tournament: Tournament): number[] {
  const pairings = knockoutOf(tournament)[0]?.pairings ?? [];
  return [
    ...pairings.flatMap(({ sides }) => sides[0]),
    ...pairings.flatMap(({ sides }) => sides[1]).reverse(),
  ];
}

/** A match without a winner goes to the better seed. Nobody who was removed goes on. */
export function advancing(tournament: Tournament, { sides, outcome, voided }: Pairing): Entrant {
  const on = (side: Side): Entrant => entrantById(tournament, at(sides[side], 0));
  const side = (!voided && outcome?.winner) || 0;
  return isRemoved(on(side)) ? on(side ? 0 : 1) : on(side);
}

/** The knockout's next sitting, once the Swiss is over. Undefined if there is none to play. */
export function nextKnockout(tournament: Tournament): Sitting | undefined {
  const last = knockoutOf(tournament).at(-1);
  if (last?.stage === 'final') return undefined;
  const through = last?.pairings.map((pairing) => advancing(tournament, pairing).id);
  const seeds = through
    ? seedsOf(tournament).filter((id) => through.includes(id))
    : standingsOf(tournament)
        .flatMap(({ entrant }) => (isActive(entrant) ? entrant.id : []))
        .slice(0, tournament.plan.knockout ?? 0);
  const meet = (a: number, b: number): Pairing => pairingOf([at(seeds, a)], [at(seeds, b)]);
  if (seeds.length === 4) return { stage: 'semi-final', pairings: [meet(0, 3), meet(1, 2)] };
  return seeds.length >= 2 ? { stage: 'final', pairings: [meet(0, 1)] } : undefined;
}

/** Everyone who has played, as they would be placed if it ended now. */
export function placingsOf(tournament: Tournament): Entrant[] {
  const stages = knockoutOf(tournament).map(({ pairings }) => pairings);
  const furthestFirst = stages.toReversed().flatMap((pairings) => [
    ...pairings.map((pairing) => advancing(tournament, pairing)),
    ...seedsOf(tournament)
      .filter((id) => pairings.some(({ sides }) => sides.flat().includes(id)))
      .map((id) => entrantById(tournament, id)),
  ]);
  const swiss = standingsOf(tournament).map(({ entrant }) => entrant);
  return [...new Set([...furthestFirst, ...swiss])].filter(
    (entrant) => !isRemoved(entrant) && hasBeenPlaced(tournament, entrant.id),
  );
}

export const championOf = (tournament: Tournament): Entrant | undefined =>
  tournament.ended && !tournament.ended.cancelled ? placingsOf(tournament)[0] : undefined;
