import { PASSES_FINED, TEAM_SEATS } from '../../engine/index.ts';
import type { Hand } from './hand.ts';
import type { Position } from './position.ts';

function earned({ rules, ends, laid, passes, turn }: Position, hands: readonly Hand[]): number {
  if (laid > 0 && passes + 1 === TEAM_SEATS - 1) return rules.passBonus;
  if (laid !== 1 || passes > 0 || !rules.openingPass) return 0;
  const partnerAnswers = ((hands[(turn + 1) % TEAM_SEATS] as Hand).numbers & ends.open) !== 0;
  // A double leaves one end, and any other lead two.
  return rules.openingCancel && !partnerAnswers ? 0 : rules.openingPass * ends.size;
}

/** What the other pair scores for the pass that the seat to move is about to make. */
export function bonusForPass(position: Position, hands: readonly Hand[]): number {
  const points = earned(position, hands);
  if (points === 0) return 0;
  const { bonusWins, target } = position.rules;
  const wins = target > 0 && position.score(position.seat(1).side) + points >= target;
  return wins && bonusWins === false ? 0 : points;
}

/** Charges the fines for the pass that the seat to move is about to make. No such game has pairs. */
export function chargeFines(position: Position): void {
  const { rules, scores, laid, passes, turn, blocker } = position;
  if (laid === 0) {
    if (passes === 0) (scores[turn] as number) += rules.noDouble ?? 0;
    return;
  }
  if (rules.thirdPassFine && (position.seat(0).passes + 1) % PASSES_FINED === 0)
    (scores[turn] as number) += rules.thirdPassFine;
  if (!rules.allPassFine || passes + 2 !== scores.length) return;
  for (let seat = 0; seat < scores.length; seat++) {
    if (seat !== blocker) (scores[seat] as number) += rules.allPassFine;
  }
}
