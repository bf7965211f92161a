import { backPropagate, randomise } from './learner';
import { aim, outputOf, prepare, valuePlay, WEIGHT_COUNT, WEIGHTS } from './network';
import { choices, HEAVY, LEARNT, move, playOut, styles, temperatures } from './players';
import { Random } from './random';
import { NOBODY, Round, seats, setRules } from './round';
import { ALL_TILES } from './tiles';

// The entry point of the training module, which scripts/master/train.ts runs.

export { update } from './learner';
export { setRules, WEIGHT_COUNT, WEIGHTS };

const HAND = 7;
const TEMPERATURE: f32 = 0.015;
/** How far every seat plays for points rather than to win the round. */
const FOR_POINTS: f32 = 0.3;
/** A play counts less in the fit the further it trails the best: by half at this distance. */
const RELEVANCE: f32 = 0.08;

const random = new Random();
const round = Round.create();
const branch = Round.create();
/** By play. */
const values = new StaticArray<f32>(64);
const winsErrors = new StaticArray<f32>(64);
const pointsErrors = new StaticArray<f32>(64);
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

/** Plays the round out after each play. A win is worth a half, and so are a usual win's points. */
function tryPlays(plays: u64): void {
  const usualCount: f32 = seats === 4 ? 28 : 10;
  const seed = random.next();
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    choices.state = seed;
    branch.copy(round);
    playOut(branch, play);
    const winner = branch.winner();
    const won: f32 = winner === NOBODY ? 0 : winner === (round.turn & 1) ? 0.5 : -0.5;
    prepare(round, round.after(0).hand);
    values[play] = valuePlay(round, play);
    winsErrors[play] = outputOf(0) - won;
    pointsErrors[play] = outputOf(1) - (won * f32(branch.count(max(0, winner)))) / usualCount;
  }
  choices.state = random.next();
}

/** Fits the outputs to the differences between the plays' results, by least squares. */
function study(plays: u64): void {
  let best = f32.NEGATIVE_INFINITY;
  for (let left = plays; left !== 0; left &= left - 1) best = max(best, values[i32(ctz(left))]);
  let all: f32 = 0;
  let wins: f32 = 0;
  let points: f32 = 0;
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    const gap = (best - values[play]) / RELEVANCE;
    shares[play] = 1 / (1 + gap * gap);
    all += shares[play];
    wins += shares[play] * winsErrors[play];
    points += shares[play] * pointsErrors[play];
  }
  for (let left = plays; left !== 0; left &= left - 1) {
    const play = i32(ctz(left));
    valuePlay(round, play);
    backPropagate(
      shares[play] * (winsErrors[play] - wins / all),
      shares[play] * (pointsErrors[play] - points / all),
    );
  }
}

/** Plays so many rounds against itself, with a free lead, and studies every choice. */
export function practise(rounds: i32): void {
  for (let seat = 0; seat < seats; seat++) aim(seat, FOR_POINTS);
  for (let played = 0; played < rounds; played++) {
    deal();
    do {
      const plays = round.plays(round.after(0).hand);
      if (popcnt(plays) < 2) continue;
      tryPlays(plays);
      study(plays);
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
