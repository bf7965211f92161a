import { learntPriors, readings } from './assumptions';
import { prepare, valuePlay } from './network';
import { CARELESS, charge, HEAVY, LEARNT } from './players';
import { Random } from './random';
import { Play, Round, seats } from './round';
import { ALL_TILES, has, pipsOf, TILES, Tiles } from './tiles';

// Samples the hidden hands by the Metropolis algorithm, weighted by how well they explain the plays.

/** The round as it stands, with the current sample in its hands. */
export const round = Round.create();
export const random = new Random();

/** The holder of the tiles that were not dealt. */
const BONEYARD = 4;
const holders = new StaticArray<i32>(TILES);
/** By holder: the tiles that the rules allow it to have. */
const allowed = new StaticArray<Tiles>(BONEYARD + 1);
let hidden: Tiles = 0;

/** By tile: the play that was made with it, and the round before that. */
const playsMade = new StaticArray<Play>(TILES);
const before = new StaticArray<Round>(TILES);
for (let tile = 0; tile < TILES; tile++) before[tile] = Round.create();
/** By seat: the tiles that it has laid, and those of them that it may have chosen. */
const laidBy = new StaticArray<Tiles>(4);
const chosenBy = new StaticArray<Tiles>(4);

/** How often a player of a style does something else, so that no one move rules a deal out. */
const SLIP: f32 = 0.03;
/** Of the seats that do not play like the network, the share that play heaviest first. */
const HEAVY_SHARE: f32 = 0.7;

/** How well a hand explains its seat's plays, for each style. */
@unmanaged
class Odds {
  hand: Tiles;
  learnt: f32;
  heavy: f32;
  careless: f32;

  @inline get total(): f32 {
    return this.learnt + this.heavy + this.careless;
  }
}

/** The odds of recent hands, by seat and hash. Late in a round the same few come up again. */
const CACHE_BITS = 12;
const CACHE_BYTES = (4 * 16) << CACHE_BITS;
const CACHE = heap.alloc(CACHE_BYTES);

export function begin(seed: i32, starter: i32, held: i32): void {
  random.state = seed;
  round.start(starter, held);
  laidBy.fill(0);
  chosenBy.fill(0);
  allowed.fill(ALL_TILES);
  holders.fill(BONEYARD);
  memory.fill(CACHE, 0, CACHE_BYTES);
  hidden = 0;
}

/** Takes the next play of the round. One that a rule dictated says nothing about the hand. */
export function observe(play: Play, dictated: bool): void {
  const tile = play & 31;
  before[tile].copy(round);
  playsMade[tile] = play;
  laidBy[round.turn] |= 1 << tile;
  if (!dictated) chosenBy[round.turn] |= 1 << tile;
  round.play(play);
}

/** After the plays: a hidden hand that fits the rules, and all the tiles that could be in it. */
export function suppose(seat: i32, hand: Tiles, possible: Tiles): void {
  round.seat(seat).hand = hand;
  allowed[seat] = possible;
  hidden = ALL_TILES & ~round.laid & ~round.after(0).hand;
  for (let left = hand; left !== 0; left &= left - 1) holders[ctz(left)] = seat;
}

/** Multiplies the odds by each style's chance of making a play with a hand. */
function weigh(odds: Odds, from: Round, hand: Tiles, made: Play): void {
  const plays = from.plays(hand);
  const count = f32(popcnt(plays));
  if (count === 1) return;
  charge(i32(count));
  prepare(from, hand);
  const value = valuePlay(from, made);
  let rivals: f32 = 1;
  let asHeavy: f32 = 1;
  for (let left = plays & ~(u64(1) << made); left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    rivals += Mathf.exp((valuePlay(from, play) - value) / readings[from.turn]);
    const heavier = pipsOf(play & 31) - pipsOf(made & 31);
    if (heavier >= 0) asHeavy += heavier === 0 ? 1 : f32.POSITIVE_INFINITY;
  }
  odds.learnt *= (1 - SLIP) / rivals + SLIP / count;
  odds.heavy *= (1 - SLIP) / asHeavy + SLIP / count;
  odds.careless /= count;
}

/** Valid until the next call for the same seat. */
function oddsOf(seat: i32, hand: Tiles): Odds {
  const slot = (seat << CACHE_BITS) + ((hand * 0x2545f491) >>> (32 - CACHE_BITS));
  const odds = changetype<Odds>(CACHE + 16 * slot);
  if (odds.hand === hand) return odds;
  odds.hand = hand;
  odds.learnt = learntPriors[seat];
  odds.heavy = (1 - odds.learnt) * HEAVY_SHARE;
  odds.careless = 1 - odds.learnt - odds.heavy;
  for (let left = chosenBy[seat]; left !== 0; left &= left - 1) {
    const from = before[ctz(left)];
    weigh(odds, from, hand | (laidBy[seat] & ~from.laid), playsMade[ctz(left)]);
  }
  return odds;
}

/** How much likelier a holder's plays are if it has one tile in place of another. */
function gain(holder: i32, exchanged: Tiles): f32 {
  if (holder === BONEYARD) return 1;
  const hand = round.seat(holder).hand;
  const now = oddsOf(holder, hand).total;
  return oddsOf(holder, hand ^ exchanged).total / now;
}

function replace(holder: i32, lost: i32, got: i32): void {
  holders[got] = holder;
  if (holder !== BONEYARD) round.seat(holder).hand ^= (1 << lost) | (1 << got);
}

/** Swaps two tiles, or rotates three: passes can leave deals that no swap leads between. */
function propose(): void {
  const a = random.bit(seats === 2 ? round.after(1).hand : hidden);
  const first = holders[a];
  const b = random.bit(hidden & ~round.seat(first).hand);
  const second = holders[b];
  const c = seats === 4 && random.below(2) === 0 ? random.bit(hidden) : b;
  const rotates = holders[c] !== first && holders[c] !== second;
  const third = rotates ? holders[c] : second;
  const toSecond = rotates ? c : a;
  charge(1);
  if (!(has(allowed[first], b) & has(allowed[second], toSecond) & has(allowed[third], a))) return;
  let ratio = gain(first, (1 << a) | (1 << b)) * gain(second, (1 << b) | (1 << toSecond));
  if (rotates) ratio *= gain(third, (1 << c) | (1 << a));
  if (random.fraction() >= ratio) return;
  replace(first, a, b);
  replace(second, b, toSecond);
  if (rotates) replace(third, c, a);
}

/** Moves on to another deal, by so many proposals for each tile in the others' hands. */
export function advance(perTile: f32): void {
  const tiles = seats === 2 ? round.after(1).held : popcnt(hidden);
  for (let left = i32(ceil(perTile * f32(tiles))); left > 0; left--) propose();
}

/** Draws a style for a hidden seat, by how well each explains its plays under this deal. */
export function styleOf(seat: i32): i32 {
  const odds = oddsOf(seat, round.seat(seat).hand);
  const drawn = random.fraction() * odds.total;
  if (drawn < odds.learnt) return LEARNT;
  return drawn < odds.learnt + odds.heavy ? HEAVY : CARELESS;
}
