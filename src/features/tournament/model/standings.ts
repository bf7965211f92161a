import { sum } from '../../../base/list.ts';
import { seededNumber } from './seeded.ts';
import {
  type Entrant,
  entrantById,
  hasTakenPart,
  isActive,
  isComputer,
  isRemoved,
  type Outcome,
  SIDES,
  type Side,
  type Tournament,
} from './tournament.ts';

/** Each tie-break decides only between entrants who are level on all the earlier ones. */
export const TIE_BREAKS = ['wins', 'margin', 'points', 'opponents', 'lot'] as const;
type TieBreak = (typeof TIE_BREAKS)[number];

export type Results = Pick<Tournament, 'plan' | 'seed' | 'entrants' | 'sittings'>;

/** `opponents` is the Buchholz score: the wins of every person or pair met, summed. */
export interface Standing extends Readonly<Record<TieBreak, number>> {
  readonly entrant: Entrant;
  readonly losses: number;
}

/** What one sitting gave one entrant. */
interface Credit {
  readonly id: number;
  readonly isWin: boolean;
  readonly points: number;
  readonly margin: number;
  readonly met: readonly number[];
}

type Figures = Pick<Credit, 'isWin' | 'points' | 'margin'>;

/** A bye or a forfeit is won by half the target. */
function unplayed(target: number, isWin: boolean): Figures {
  const half = Math.ceil(target / 2);
  return isWin ? { isWin, points: target, margin: half } : { isWin, points: 0, margin: -half };
}

function figuresOf(target: number, outcome: Outcome, side: Side, id: number): Figures {
  const isWin = outcome.winner === side;
  if (outcome.absent.includes(id)) return unplayed(target, false);
  if (outcome.how === 'forfeit') return unplayed(target, isWin);
  const points = outcome.scores[side];
  return { isWin, points, margin: points - outcome.scores[side ? 0 : 1] };
}

function creditsOf({ plan, sittings }: Results): Credit[] {
  const { target } = plan.setup.rules;
  return sittings
    .filter(({ stage }) => stage === 'swiss')
    .flatMap(({ bye, pairings }) => [
      ...(bye === undefined ? [] : [{ id: bye, met: [], ...unplayed(target, true) }]),
      ...pairings.flatMap(({ sides, outcome, voided }) =>
        !outcome || voided
          ? []
          : SIDES.flatMap((side) =>
              sides[side].map((id) => ({
                id,
                met: sides[side ? 0 : 1],
                ...figuresOf(target, outcome, side, id),
              })),
            ),
      ),
    ]);
}

/** The first tie-break on which two rows differ. */
export const separating = (a: Standing, b: Standing): TieBreak =>
  TIE_BREAKS.find((key) => a[key] !== b[key]) ?? 'lot';

/** The Swiss standings, counted afresh from the results. Whoever was removed has no row. */
export function standingsOf(tournament: Results): Standing[] {
  const credits = creditsOf(tournament);
  const of = (id: number): Credit[] => credits.filter((credit) => credit.id === id);
  const wins = new Map(
    tournament.entrants.map(({ id }) => [id, of(id).filter(({ isWin }) => isWin).length]),
  );
  const strengthOf = (id: number): number =>
    isComputer(entrantById(tournament, id)) ? 0 : (wins.get(id) ?? 0);
  return tournament.entrants
    .filter((one) => !isRemoved(one) && (isActive(one) || hasTakenPart(tournament, one.id)))
    .map((entrant): Standing => {
      const own = of(entrant.id);
      return {
        entrant,
        wins: wins.get(entrant.id) ?? 0,
        losses: own.filter(({ isWin }) => !isWin).length,
        margin: sum(own.map(({ margin }) => margin)),
        points: sum(own.map(({ points }) => points)),
        opponents: sum(own.flatMap(({ met }) => met.map(strengthOf))),
        lot: seededNumber(tournament.seed, 'entrant', entrant.id),
      };
    })
    .sort((a, b) => b[separating(a, b)] - a[separating(a, b)]);
}
