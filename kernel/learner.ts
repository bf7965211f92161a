import { INPUTS, PLAY_FEATURES, TURN_FEATURES } from './features';
import {
  ONE,
  OUTPUT_SCALE,
  playFeatures,
  SUMS,
  turnFeatures,
  UNITS,
  WEIGHT_COUNT,
  WEIGHTS,
} from './network';
import { Random } from './random';

// Gradient descent by Adam. The network runs on a rounded copy of these weights.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
const FLOOR: f32 = 0.01;
const DECAY: f32 = 0.01;

const OUTPUT_ROW = INPUTS * UNITS;
export const weights = new StaticArray<f32>(WEIGHT_COUNT);
const gradient = new StaticArray<f32>(WEIGHT_COUNT);
const means = new StaticArray<f32>(WEIGHT_COUNT);
const squares = new StaticArray<f32>(WEIGHT_COUNT);
const slopes = new StaticArray<f32>(UNITS);
/** The share of `squares` that is still their starting value. */
let cold: f32 = 1;

function set(index: i32, weight: f32): void {
  weights[index] = select<f32>(copysign<f32>(0.99, weight), weight, abs(weight) > 0.99);
  store<i16>(WEIGHTS + 2 * index, i32(nearest(ONE * weights[index])));
}

export function randomise(random: Random): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    set(index, index < OUTPUT_ROW ? 0.08 * (random.fraction() - 0.5) : f32(index & 1) * 0.6 - 0.3);
  }
}

function addSlopes(features: usize, count: i32): void {
  for (let index = 0; index < count; index++) {
    const row = changetype<usize>(gradient) + 4 * UNITS * load<i32>(features + 4 * index);
    for (let at = 0; at < 4 * UNITS; at += 16) {
      v128.store(
        row + at,
        f32x4.add(v128.load(row + at), v128.load(changetype<usize>(slopes) + at)),
      );
    }
  }
}

/** Takes in by how much the play last valued was valued too high. */
export function backPropagate(error: f32): void {
  for (let unit = 0; unit < UNITS; unit++) {
    const sum = i32(load<i16>(SUMS + 2 * unit));
    const slope = f32(i32(sum > 0)) * error * OUTPUT_SCALE;
    gradient[OUTPUT_ROW + unit] += slope * f32(sum) * (1 / ONE);
    slopes[unit] = slope * weights[OUTPUT_ROW + unit];
  }
  addSlopes(TURN_FEATURES, turnFeatures);
  addSlopes(PLAY_FEATURES, playFeatures);
}

/** Moves the weights by what was taken in since the last update. */
export function update(rate: f32): void {
  cold *= MEMORY;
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
