import { at, sum } from '../../base/list.ts';
import { isPlay } from '../move.ts';
import { awardFor, awardOf } from '../parts/award.ts';
import { blockOf, blockTieOf } from '../parts/block.ts';
import type { Round, RoundEnding, RoundResult } from '../round.ts';
import { effectsOf } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import { seatsOf, sideOf, sidesOf } from '../sides.ts';
import { pipsOf, type Tile } from '../tile.ts';
import { adjusted, withheldBy } from './count.ts';

type Weight = RoundResult['weighed'][number];

export const tileCount = (rules: Rules, tile: Tile): number => pipsOf(tile) || rules.doubleBlank;

export const handCount = (rules: Rules, hand: readonly Tile[]): number =>
  sum(hand.map((tile) => tileCount(rules, tile)));

/** The winners' award by the award part alone, before any rule adjusts it or adds a bonus. */
export function plainAward(rules: Rules, ending: RoundEnding): number {
  const award = awardFor(rules, ending.end);
  const { added, taken = [] } = award.terms(ending, rules);
  const total = Math.max(0, sum(added) - sum(taken));
  return (award.round?.(total) ?? total) / (award.divisor ?? 1);
}

interface Close extends Pick<RoundEnding, 'end' | 'finisher' | 'last'> {
  readonly weighed?: readonly Weight[];
  readonly unawarded?: boolean;
}

/** Closes the round: counts the hands, names the winners and brings the score up to date. */
export function settle(
  rules: Rules,
  round: Round,
  { weighed = [], unawarded, ...close }: Close,
): Round {
  const { finisher, last } = close;
  const { hands } = round;
  const side = finisher === null ? -1 : sideOf(rules, finisher);
  const winners = side < 0 ? [] : seatsOf(rules, side);
  const ending = { ...close, winners, hands, pips: hands.map((hand) => handCount(rules, hand)) };
  const awarded = finisher !== null && !unawarded;
  const inForce = awarded ? effectsOf(rules) : [];
  const bonuses = inForce.flatMap(({ rule, onOut }) => {
    const points = last && onOut?.(last);
    return points ? { rule, points } : [];
  });
  const gain = awarded && { seat: finisher, points: plainAward(rules, ending) };
  const award = gain ? adjusted(rules, round, gain, 'award') : 0;
  const withheld = gain && award === 0 && withheldBy(rules, round, gain, 'award');
  const points = award + sum(bonuses.map((bonus) => bonus.points));
  const reset = inForce.some(({ resets }) => resets?.(round.scores, side));
  const { charges } = awardOf(rules);
  const scores = round.scores.map((score, each) =>
    reset ? 0 : score + (charges?.(ending, each) ?? (each === side ? points : 0)),
  );
  const { ties } = round;
  const result = {
    ...ending,
    points,
    bonuses,
    weighed,
    reset,
    ...(ties && { ties }),
    ...(withheld && { withheld }),
  };
  return { ...round, again: false, scores, result };
}

export function settleBlock(rules: Rules, round: Round): Round {
  const block = blockOf(rules);
  if (!block.hasWinner) return settle(rules, round, { end: 'blocked', finisher: null });
  const tie = blockTieOf(rules);
  const lighter = (a: Weight, b: Weight): number =>
    a.pips - b.pips || (tie.byTiles ? a.tiles - b.tiles : 0);
  const hands = round.hands.map((hand) => ({ pips: handCount(rules, hand), tiles: hand.length }));
  const blocker = round.history.findLast(isPlay)?.seat ?? round.starter;
  const blocked = { leader: round.starter, blocker };
  const judged = sidesOf(rules, hands.length).map((seats) =>
    seats.filter((seat) => block.judges?.(seat, blocked) ?? true),
  );
  const weighed = judged.map((seats): Weight => {
    const own = seats.map((seat) => at(hands, seat));
    return block.pools
      ? { pips: sum(own.map((hand) => hand.pips)), tiles: sum(own.map((hand) => hand.tiles)) }
      : { ...at(own.toSorted(lighter), 0), ...(block.judges && { seat: at(seats, 0) }) };
  });
  const lightest = weighed.flatMap((mine, side) =>
    weighed.every((other) => lighter(mine, other) <= 0) ? side : [],
  );
  const side =
    lightest.length === 1 ? lightest[0] : tie.decide && sideOf(rules, tie.decide(blocked));
  const byPips = (a: number, b: number): number => at(hands, a).pips - at(hands, b).pips;
  const finisher = side === undefined ? null : at(at(judged, side).toSorted(byPips), 0);
  return settle(rules, round, { end: 'blocked', finisher, weighed });
}
