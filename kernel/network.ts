// A neural network with one hidden layer of rectified units, in 16-bit integers, eight at a time.
// It knows no dominoes: src/computer/master/features.ts says which inputs are on.

export const UNITS = 64;
/** There is a row of weights each for the outputs, wins and points, and then one for each input. */
export const WEIGHT_COUNT = 3072 * UNITS;
/** The integer for a weight of 1, which is the greatest. */
export const ONE: f32 = 1024;
export const OUTPUT_SCALE: f32 = 1.0 / 16;

const ROW_BYTES = 2 * UNITS;
export const WEIGHTS = memory.data(2 * WEIGHT_COUNT, 16);
const NOTHING = memory.data(ROW_BYTES, 16);
const TURN_SUMS = memory.data(ROW_BYTES, 16);
/** The units' sums for the play last valued. */
export const SUMS = memory.data(ROW_BYTES, 16);

/** By seat: the two output rows, mixed as it cares for each. */
const AIMS = memory.data(4 * ROW_BYTES, 16);

/** The rows of the inputs that are on: for a turn, and for one play in it. */
export const TURN_FEATURES = memory.data(4 * 64);
export const PLAY_FEATURES = memory.data(4 * 64);
/** How many features the last turn and the last play had. */
export let turnFeatures = 0;
export let playFeatures = 0;

function addRows(features: usize, count: i32, from: usize, into: usize): void {
  let a = v128.load(from, 0);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  let e = v128.load(from, 64);
  let f = v128.load(from, 80);
  let g = v128.load(from, 96);
  let h = v128.load(from, 112);
  for (let index = 0; index < count; index++) {
    const row = WEIGHTS + ROW_BYTES * load<i32>(features + 4 * index);
    a = i16x8.add(a, v128.load(row, 0));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  v128.store(into, a, 0);
  v128.store(into, b, 16);
  v128.store(into, c, 32);
  v128.store(into, d, 48);
  v128.store(into, e, 64);
  v128.store(into, f, 80);
  v128.store(into, g, 96);
  v128.store(into, h, 112);
}

/** Sets how far a seat plays for points rather than to win the round, from 0 to 1. */
export function aim(seat: i32, forPoints: f32): void {
  for (let at = 0; at < ROW_BYTES; at += 2) {
    const wins = f32(load<i16>(WEIGHTS + at));
    const points = f32(load<i16>(WEIGHTS + ROW_BYTES + at));
    store<i16>(AIMS + ROW_BYTES * seat + at, i32(nearest(wins + forPoints * (points - wins))));
  }
}

/** To be called before the plays of a turn are valued. */
export function prepare(features: i32): void {
  turnFeatures = features;
  addRows(TURN_FEATURES, turnFeatures, NOTHING, TURN_SUMS);
}

/** Only differences within a turn mean anything. Winning the round for certain is worth about 1. */
export function valuePlay(features: i32, seat: i32): f32 {
  playFeatures = features;
  addRows(PLAY_FEATURES, playFeatures, TURN_SUMS, SUMS);
  return output(AIMS + ROW_BYTES * seat);
}

/** One output for the play last valued: 0 for wins, 1 for points. */
export function outputOf(index: i32): f32 {
  return output(WEIGHTS + ROW_BYTES * index);
}

function output(row: usize): f32 {
  let total = i32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const units = i16x8.max_s(v128.load(at, SUMS), i16x8.splat(0));
    total = i32x4.add(total, i32x4.dot_i16x8_s(units, v128.load(row + at)));
  }
  const sum =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  return f32(sum) * (OUTPUT_SCALE / (ONE * ONE));
}
