import { at } from '../../../base/list.ts';
import { pairingOf } from './pairing.ts';
import { type Standing, standingsOf } from './standings.ts';
import {
  type Entrant,
  entrantById,
  hasTakenPart,
  isActive,
  isComputer,
  isFinished,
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
  const { pairings = [], bye } = knockoutOf(tournament)[0] ?? {};
  return [
    ...(bye === undefined ? [] : [bye]),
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
  const through = last && [
    last.bye,
    ...last.pairings.map((pairing) => advancing(tournament, pairing).id),
  ];
  const seeds = through
    ? seedsOf(tournament).filter((id) => through.includes(id))
    : standingsOf(tournament)
        .flatMap(({ entrant }) => (isActive(entrant) ? entrant.id : []))
        .slice(0, tournament.plan.knockout ?? 0);
  const meet = (a: number, b: number): Pairing => pairingOf([at(seeds, a)], [at(seeds, b)]);
  if (seeds.length === 4) return { stage: 'semi-final', pairings: [meet(0, 3), meet(1, 2)] };
  if (seeds.length === 3) return { stage: 'semi-final', pairings: [meet(1, 2)], bye: seeds[0] };
  return seeds.length === 2 ? { stage: 'final', pairings: [meet(0, 1)] } : undefined;
}

/** The standings as they are shown. Once the tournament is over, its knockout decides the top places. */
export function placesOf(tournament: Tournament): Standing[] {
  const swiss = standingsOf(tournament);
  if (!isFinished(tournament)) return swiss;
  const furthestFirst = knockoutOf(tournament)
    .toReversed()
    .flatMap(({ pairings }) => [
      ...pairings.map((pairing) => advancing(tournament, pairing).id),
      ...seedsOf(tournament).filter((id) =>
        pairings.some(({ sides }) => sides.flat().includes(id)),
      ),
    ]);
  const top = furthestFirst.flatMap((id) => swiss.filter(({ entrant }) => entrant.id === id));
  const placed = swiss.filter(({ entrant }) => hasTakenPart(tournament, entrant.id));
  return [...new Set([...top, ...placed])];
}

/** Whether an entrant has won a match that was dealt, and missed no knockout match since. */
function hasEarnedTitle({ sittings }: Tournament, { id }: Entrant): boolean {
  let hasEarned = false;
  for (const { stage, pairings } of sittings) {
    const { sides, outcome, voided } = pairings.find((one) => one.sides.flat().includes(id)) ?? {};
    if (!sides || !outcome) continue;
    const isWinner = outcome.winner !== null && sides[outcome.winner].includes(id);
    if (outcome.absent.includes(id)) hasEarned &&= stage === 'swiss';
    else if (isWinner && outcome.wasDealt && !voided) hasEarned = true;
  }
  return hasEarned;
}

/** The entrant in first place, if they earned the title. A final without a winner leaves no champion. */
export function championOf(tournament: Tournament): Entrant | undefined {
  const first = placesOf(tournament)[0]?.entrant;
  if (!isFinished(tournament) || !first || isComputer(first)) return undefined;
  const [final] = knockoutOf(tournament).at(-1)?.pairings ?? [];
  if (final && (final.voided || final.outcome?.winner === null)) return undefined;
  return hasEarnedTitle(tournament, first) ? first : undefined;
}
