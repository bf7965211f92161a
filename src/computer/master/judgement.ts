import { at, range, sum } from '../../base/list.ts';
import type { Move, SeatView, Tile } from '../../engine/index.ts';
import { awardOf, blockOf, halves, hasNumber, isPlay } from '../../engine/index.ts';
import { evidenceOf } from '../fast/evidence.ts';
import { type Random, randomFor } from '../random.ts';
import { assignTiles } from '../search/assign-tiles.ts';
import { Evaluator, type Finish, NOBODY } from '../search/evaluator.ts';
import type { Judgement } from '../search/search.ts';
import type { Kernel } from './kernel.ts';
import { HAND_SIZE, OWN_PIPS } from './networks.ts';

/** What winning the round is worth on top of what it is worth to `hard`. */
const ROUND_BONUS = 0.5;
const ALL_PIPS = 168;

/** The network's values are chances of winning the round. */
const PRIOR = { worth: 0.4, error: 0.012 };

function indexOf(tile: Tile): number {
  const [high, low] = halves(tile);
  return (high * (high + 1)) / 2 + low;
}

export const maskOf = (tiles: readonly Tile[]): number =>
  sum(tiles.map((tile) => 1 << indexOf(tile)));

export function playOf(kernel: Kernel, move: Move): number {
  if (!isPlay(move)) throw new Error(`The kernel cannot ${move.kind}`);
  const [high, low] = halves(move.tile);
  const joint = move.against && hasNumber(move.against, high) ? high : low;
  return kernel.playOf(indexOf(move.tile), joint);
}

/** Tells the kernel how a round is decided, and what each result is worth at this score. */
function setStakes(kernel: Kernel, view: SeatView): void {
  const { rules, scores } = view;
  const evaluator = new Evaluator(view);
  const worthOf = (finish: Finish): number =>
    evaluator.worth(finish) + ROUND_BONUS * evaluator.won(finish);
  // The kernel takes a lone player's partner to hold nothing, which must not be the lightest hand.
  const pools = !rules.teams || blockOf(rules).pools;
  kernel.setRules(view.held.length, pools, OWN_PIPS[rules.award] ?? 0);
  kernel.setWorth(NOBODY, 0, worthOf({ scores, winner: NOBODY }));
  for (const winner of scores.keys()) {
    for (const count of range(ALL_PIPS + 1)) {
      const points = awardOf(rules).fast(count, 0, rules);
      const after = scores.with(winner, at(scores, winner) + points);
      kernel.setWorth(winner, count, worthOf({ scores: after, winner }));
    }
  }
}

/** Gives the kernel one deal that fits what is certain, from which it finds the others. */
function supposeHands(kernel: Kernel, view: SeatView, random: Random): void {
  const { tiles, slots, fits } = evidenceOf(view);
  const tileIn = assignTiles(fits, random);
  const unlaid = ~maskOf(view.board.map(({ tile }) => tile));
  for (const seat of view.held.keys()) {
    if (seat === view.seat) continue;
    const own = [...slots.keys()].filter((slot) => at(slots, slot).seat === seat);
    const hand = own.map((slot) => at(tiles, tileIn[slot] as number));
    const possible = tiles.filter((_, tile) => at(fits, at(own, 0))[tile] === 1);
    kernel.suppose(seat, maskOf(hand) & unlaid, maskOf(possible));
  }
}

/** Sets a kernel to a seat's turn. The judgement holds until the kernel is set again. */
export function judgementOf(kernel: Kernel, view: SeatView): Judgement {
  const random = randomFor(view);
  setStakes(kernel, view);
  kernel.begin(random.below(2 ** 30), view.starter, HAND_SIZE);
  for (const [time, made] of view.history.entries()) {
    if (made.kind === 'pass') kernel.observePass();
    else kernel.observe(playOf(kernel, made), time === 0 && view.lead.by === 'highest-double');
  }
  kernel.hold(maskOf(view.hand));
  supposeHands(kernel, view, random);
  kernel.burnIn();
  return {
    rate: (play) => kernel.rate(playOf(kernel, play)),
    prior: PRIOR,
    playouts: {
      get work() {
        return kernel.workDone();
      },
      batch(moves, work) {
        const plays = moves.map((move) => playOf(kernel, move));
        const deals = kernel.batch(
          plays.reduce((all, play) => all | (1n << BigInt(play)), 0n),
          work,
        );
        return plays.map((play) => ({ worth: kernel.totalOf(play) / deals }));
      },
    },
  };
}
