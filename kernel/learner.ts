import {
  ONE,
  OUTPUT_SCALE,
  PLAY_FEATURES,
  playFeatures,
  SUMS,
  TURN_FEATURES,
  turnFeatures,
  UNITS,
  WEIGHT_COUNT,
  WEIGHTS,
} from './network';

export * from './network';

// Gradient descent by Adam. The network runs on a rounded copy of these weights.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
const FLOOR: f32 = 0.01;
const DECAY: f32 = 0.01;

const ROW_BYTES = 4 * UNITS;
const weights = new StaticArray<f32>(WEIGHT_COUNT);
const gradient = new StaticArray<f32>(WEIGHT_COUNT);
const means = new StaticArray<f32>(WEIGHT_COUNT);
const squares = new StaticArray<f32>(WEIGHT_COUNT);
const SLOPES = memory.data(ROW_BYTES, 16);

export function set(index: i32, weight: f32): void {
  weights[index] = select<f32>(copysign<f32>(0.99, weight), weight, abs(weight) > 0.99);
  store<i16>(WEIGHTS + 2 * index, i32(nearest(ONE * weights[index])));
}

function addTo(address: usize, values: v128): void {
  v128.store(address, f32x4.add(v128.load(address), values));
}

function addSlopes(features: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const row = changetype<usize>(gradient) + ROW_BYTES * load<i32>(features + 4 * index);
    for (let at = 0; at < ROW_BYTES; at += 32) {
      addTo(row + at, v128.load(at, SLOPES));
      addTo(row + at + 16, v128.load(at, SLOPES + 16));
    }
  }
}

/** Takes in by how much each output was too high for the play last valued. */
export function backPropagate(winsError: f32, pointsError: f32): void {
  const wins = changetype<usize>(weights);
  const winsSlopes = changetype<usize>(gradient);
  const forWins = f32x4.splat(winsError * OUTPUT_SCALE);
  const forPoints = f32x4.splat(pointsError * OUTPUT_SCALE);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const sums = f32x4.convert_i32x4_s(v128.load16x4_s(SUMS + at / 2));
    const active = f32x4.gt(sums, f32x4.splat(0));
    const units = v128.and(active, f32x4.mul(sums, f32x4.splat(1 / ONE)));
    addTo(winsSlopes + at, f32x4.mul(forWins, units));
    addTo(winsSlopes + ROW_BYTES + at, f32x4.mul(forPoints, units));
    const slope = f32x4.add(
      f32x4.mul(forWins, v128.load(wins + at)),
      f32x4.mul(forPoints, v128.load(wins + ROW_BYTES + at)),
    );
    v128.store(SLOPES + at, v128.and(active, slope));
  }
  addSlopes(TURN_FEATURES, turnFeatures);
  addSlopes(PLAY_FEATURES, playFeatures);
}

/** Moves the weights by what was taken in since the last update. Updates count from 1. */
export function update(rate: f32, number: i32): void {
  // The share of `squares` that is still their starting value.
  const cold = Mathf.pow(MEMORY, f32(number));
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const slope = gradient[index];
    if (slope === 0) continue;
    gradient[index] = 0;
    means[index] = MOMENTUM * means[index] + (1 - MOMENTUM) * slope;
    squares[index] = MEMORY * squares[index] + (1 - MEMORY) * slope * slope;
    const step = means[index] / (sqrt(squares[index] / (1 - cold)) + FLOOR);
    set(index, weights[index] - rate * (step + DECAY * weights[index]));
  }
}
