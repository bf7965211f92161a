import { backPropagate, randomise } from './learner';
import { prepare, valuePlay, WEIGHT_COUNT, WEIGHTS } from './network';
import { choices, HEAVY, LEARNT, move, playOut, styles, temperatures } from './players';
import { Random } from './random';
import { NOBODY, Round, seats, setRules } from './round';
import { ALL_TILES } from './tiles';

// The entry point of the training module, which scripts/train.ts runs.

export { update } from './learner';
export { setRules, WEIGHT_COUNT, WEIGHTS };

const HAND = 7;
const TEMPERATURE: f32 = 0.015;
/** What a point is worth, where winning the round is worth 1. */
const POINT: f32 = 0.002;
/** A play counts less in the fit the further it trails the best: by half at this distance. */
const RELEVANCE: f32 = 0.08;

const random = new Random();
const round = Round.create();
const branch = Round.create();
/** By play. */
const values = new StaticArray<f32>(64);
const errors = new StaticArray<f32>(64);
const shares = new StaticArray<f32>(64);

export function begin(seed: i32): void {
  random.state = seed;
  randomise(random);
  temperatures.fill(TEMPERATURE);
}

function deal(): void {
  round.start(random.below(seats), HAND);
  for (let dealt = 0, left = ALL_TILES; dealt < seats * HAND; dealt++) {
    const tile = 1 << random.bit(left);
    round.seat(dealt / HAND).hand |= tile;
    left ^= tile;
  }
}

function resultOf(ended: Round, side: i32): f32 {
  const winner = ended.winner();
  if (winner === NOBODY) return 0;
  return f32(winner === side ? 1 : -1) * (0.5 + POINT * f32(ended.count(winner)));
}

/** Plays the round out after each play, and fits the values to the differences by least squares. */
function study(plays: u64): void {
  const seed = random.next();
  for (let left = plays; left !== 0; left &= left - 1) {
    choices.state = seed;
    branch.copy(round);
    playOut(branch, i32(ctz(left)));
    errors[i32(ctz(left))] = -resultOf(branch, round.turn & 1);
  }
  choices.state = random.next();

  prepare(round, round.after(0).hand);
  let best = f32.NEGATIVE_INFINITY;
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    values[play] = valuePlay(round, play);
    errors[play] += values[play];
    best = max(best, values[play]);
  }
  let allShares: f32 = 0;
  let allErrors: f32 = 0;
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    const gap = (best - values[play]) / RELEVANCE;
    shares[play] = 1 / (1 + gap * gap);
    allShares += shares[play];
    allErrors += shares[play] * errors[play];
  }
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    valuePlay(round, play);
    backPropagate(shares[play] * (errors[play] - allErrors / allShares));
  }
}

/** Plays so many rounds against itself, with a free lead, and studies every choice. */
export function practise(rounds: i32): void {
  for (let played = 0; played < rounds; played++) {
    deal();
    do {
      const plays = round.plays(round.after(0).hand);
      if (popcnt(plays) > 1) study(plays);
    } while (!move(round));
  }
}

/** The network's share of so many rounds against the heaviest tile. */
export function winRate(rounds: i32): f64 {
  for (let seat = 1; seat < seats; seat += 2) styles[seat] = HEAVY;
  let won = 0.0;
  for (let played = 0; played < rounds; played++) {
    deal();
    while (!move(round));
    won += round.winner() === NOBODY ? 0.5 : f64(1 - round.winner());
  }
  styles.fill(LEARNT);
  return won / rounds;
}
