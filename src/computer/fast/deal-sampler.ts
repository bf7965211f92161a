import { at } from '../../base/list.ts';
import { type SeatView, sideOf } from '../../engine/index.ts';
import type { Random } from '../random.ts';
import { assignTiles } from '../search/assign-tiles.ts';
import { NOBODY } from '../search/evaluator.ts';
import { BONEYARD } from '../search/hidden-tiles.ts';
import type { Evidence, Observation } from './evidence.ts';
import { Hand } from './hand.ts';
import { PACKED_DRAW, type PackedMove, packTile } from './packed-move.ts';
import type { Odds, PlayerModel, Policy } from './player-model.ts';
import type { FastRound } from './round.ts';

/** How a player is taken to choose before any of their moves is seen. */
export type Priors = Readonly<Record<'opponent' | 'partner', Odds>>;

/** A seat's hand in some deal, and how well that explains its moves. */
interface Hypothesis {
  readonly hand: Hand;
  readonly odds: Odds;
  likelihood: number;
}

interface HiddenHand {
  readonly firstSlot: number;
  readonly dealt: number;
  readonly observations: readonly Observation[];
  readonly prior: Odds;
  current: Hypothesis;
  proposed: Hypothesis;
}

/**
 * Samples where the unseen tiles are, by the Metropolis algorithm: a random walk over the deals that
 * fit the evidence, weighted by how well each explains the other players' choices.
 */
export class DealSampler {
  private readonly evidence: Evidence;
  private readonly model: PlayerModel;
  private readonly random: Random;
  private readonly tiles: Int32Array;
  /** By slot: the index of its tile. */
  private readonly tileIn: Int32Array;
  /** By slot: whose it is. */
  private readonly owners: readonly (HiddenHand | null)[];
  /** The slots whose tile is in doubt, those of the hands first. */
  private readonly unknown: readonly number[];
  private readonly unknownInHands: number;
  private readonly hiddenHands: readonly (HiddenHand | null)[];
  private readonly own: Hand;
  private readonly empty: Hand;
  private readonly stock: number;

  constructor(
    view: SeatView,
    evidence: Evidence,
    model: PlayerModel,
    random: Random,
    priors: Priors,
  ) {
    const { slots, fits, tiles } = evidence;
    this.evidence = evidence;
    this.model = model;
    this.random = random;
    this.tiles = Int32Array.from(tiles, packTile);
    this.tileIn = assignTiles(fits, random);
    this.own = new Hand(view.rules, view.hand.map(packTile));
    this.empty = new Hand(view.rules);
    this.stock = view.boneyard;
    this.hiddenHands = view.held.map((_, seat) =>
      seat === view.seat ? null : hiddenHandAt(view, evidence, seat, priors),
    );
    this.owners = slots.map(({ seat }) => this.hiddenHands[seat] ?? null);

    const laid = new Set(view.board.map(({ tile }) => tile));
    const drew = new Set(view.history.flatMap(({ kind, seat }) => (kind === 'draw' ? seat : [])));
    this.unknown = [...slots.keys()].filter(
      (slot) => drew.has(at(slots, slot).seat) || !laid.has(at(tiles, this.tileIn[slot] as number)),
    );
    this.unknownInHands = this.unknown.filter((slot) => at(slots, slot).seat !== BONEYARD).length;
    for (const hidden of this.hiddenHands) {
      this.weigh(hidden);
      accept(hidden);
    }
  }

  /** Moves on to another deal, by so many proposals for each tile in the others' hands. */
  advance(perTile: number, mostWork = Infinity): void {
    const limit = this.model.work + mostWork;
    let left = Math.ceil(perTile * this.unknownInHands);
    while (left-- > 0 && this.model.work < limit) this.propose();
    const { tileIn, stock } = this;
    const bottom = tileIn.length - stock;
    if (this.evidence.position.rules.draws === 0) return;
    for (let last = stock - 1; last > 0; last--) {
      this.swap(bottom + last, bottom + this.random.below(last + 1));
    }
    this.model.work += stock >> 2;
  }

  /** Sets a round to the position with this deal. */
  lay(round: FastRound): void {
    round.position.copy(this.evidence.position);
    for (let seat = 0; seat < this.hiddenHands.length; seat++) {
      round.hand(seat).copy(this.hiddenHands[seat]?.current.hand ?? this.own);
    }
    const bottom = this.tileIn.length - this.stock;
    for (let index = 0; index < this.stock; index++) {
      round.boneyard[index] = this.tile(bottom + index);
    }
    round.stock = this.stock;
    round.over = false;
    round.winner = NOBODY;
  }

  /** Draws a policy for a seat, by how well each explains its moves under this deal. */
  policyOf(seat: number): Policy {
    const hypothesis = this.hiddenHands[seat]?.current;
    if (!hypothesis) return 'heuristic';
    const { heuristic, heavy } = hypothesis.odds;
    const drawn = this.random.fraction() * hypothesis.likelihood;
    if (drawn < heuristic) return 'heuristic';
    return drawn < heuristic + heavy ? 'heavy' : 'careless';
  }

  private tile(slot: number): PackedMove {
    return this.tiles[this.tileIn[slot] as number] as PackedMove;
  }

  private swap(a: number, b: number): void {
    const tile = this.tileIn[a] as number;
    this.tileIn[a] = this.tileIn[b] as number;
    this.tileIn[b] = tile;
  }

  private mayTake(slot: number, from: number): boolean {
    return (this.evidence.fits[slot] as Uint8Array)[this.tileIn[from] as number] === 1;
  }

  /** Swaps two tiles, or rotates three: passes can leave deals that no swap leads between. */
  private propose(): void {
    const { unknown, random, owners } = this;
    const a = unknown[random.below(this.unknownInHands)] as number;
    const b = unknown[random.below(unknown.length)] as number;
    const c = random.below(4) === 0 ? (unknown[random.below(unknown.length)] as number) : b;
    this.model.work++;
    if (a === b || a === c || this.evidence.fits[a] === this.evidence.fits[b]) return;
    if (!this.mayTake(a, b) || !this.mayTake(c, a) || (c !== b && !this.mayTake(b, c))) return;
    this.swap(a, b);
    this.swap(b, c);
    const first = owners[a] ?? null;
    const second = owners[b] === first ? null : (owners[b] ?? null);
    const third = owners[c] === first || owners[c] === second ? null : (owners[c] ?? null);
    if (random.fraction() < this.weigh(first) * this.weigh(second) * this.weigh(third)) {
      accept(first);
      accept(second);
      accept(third);
    } else {
      this.swap(b, c);
      this.swap(a, b);
    }
  }

  /** Replays a seat's round with the tiles now in its slots; says how much likelier that is. */
  private weigh(hidden: HiddenHand | null): number {
    if (!hidden) return 1;
    const { proposed, prior, observations, firstSlot, dealt } = hidden;
    const { hand, odds } = proposed;
    odds.heuristic = prior.heuristic;
    odds.heavy = prior.heavy;
    odds.careless = prior.careless;
    hand.copy(this.empty);
    let slot = firstSlot;
    while (slot < firstSlot + dealt) hand.add(this.tile(slot++));
    for (const { move, from } of observations) {
      if (from) this.model.weigh(odds, from, hand, move);
      if (move === PACKED_DRAW) hand.add(this.tile(slot++));
      else hand.remove(move);
    }
    this.model.work += (dealt + observations.length) >> 2;
    proposed.likelihood = odds.heuristic + odds.heavy + odds.careless;
    return proposed.likelihood / hidden.current.likelihood;
  }
}

function hiddenHandAt(
  view: SeatView,
  { slots, observations }: Evidence,
  seat: number,
  priors: Priors,
): HiddenHand {
  const { rules } = view;
  const prior = sideOf(rules, seat) === sideOf(rules, view.seat) ? priors.partner : priors.opponent;
  const blank = (): Hypothesis => ({ hand: new Hand(rules), odds: { ...prior }, likelihood: 1 });
  return {
    firstSlot: slots.findIndex((slot) => slot.seat === seat),
    dealt: slots.filter((slot) => slot.seat === seat && slot.time < 0).length,
    observations: at(observations, seat),
    prior,
    current: blank(),
    proposed: blank(),
  };
}

function accept(hidden: HiddenHand | null): void {
  if (!hidden) return;
  const { current, proposed } = hidden;
  hidden.current = proposed;
  hidden.proposed = current;
}
