// Trains one of `master`'s networks by self-play, from random weights and a fixed seed.

import { sized } from '../../bench/smoke.ts';
import { WEIGHT_SCALE } from '../../src/computer/master/kernel.ts';
import type { NetworkName } from '../../src/computer/master/networks.ts';
import { compile, writeModule } from './compile.ts';

/** The exports of kernel/self-play.ts. */
interface Trainer {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly WEIGHTS: { readonly value: number };
  readonly WEIGHT_COUNT: { readonly value: number };
  setRules(seats: number, pools: boolean, ownPips: number): void;
  begin(seed: number): void;
  practise(rounds: number): void;
  update(rate: number): void;
  winRate(rounds: number): number;
}

declare const WebAssembly: {
  instantiate(code: Uint8Array): Promise<{ instance: { exports: Trainer } }>;
};

/** By the rules of `partnership` and `block`. The rate falls evenly to nothing. */
const PLANS = {
  pairs: { seats: 4, ownPips: 0, updates: sized(4000, 2), rounds: 1024, rate: 0.008 },
  'two-players': { seats: 2, ownPips: -1, updates: sized(2000, 2), rounds: 1024, rate: 0.006 },
} satisfies Record<NetworkName, unknown>;

const SEED = 1;
const TEST_ROUNDS = sized(50_000, 100);

const [network, plan] = Object.entries(PLANS).find(([name]) => name === process.argv[2]) ?? [];
if (!network || !plan) {
  console.error(`Usage: npx tsx scripts/master/train.ts ${Object.keys(PLANS).join('|')}`);
  process.exit(2);
}

const trainer = (await WebAssembly.instantiate(await compile('self-play'))).instance.exports;
trainer.setRules(plan.seats, true, plan.ownPips);
trainer.begin(SEED);
for (let update = 1; update <= plan.updates; update++) {
  trainer.practise(plan.rounds);
  trainer.update(plan.rate * (1 - update / plan.updates));
  if (update % (plan.updates / 2) !== 0) continue;
  const percent = (100 * trainer.winRate(TEST_ROUNDS)).toFixed(1);
  console.log(
    `After ${update * plan.rounds} rounds it wins ${percent}% against the heaviest tile.`,
  );
}

const { memory, WEIGHTS, WEIGHT_COUNT } = trainer;
const weights = new Int16Array(memory.buffer, WEIGHTS.value, WEIGHT_COUNT.value);
const bytes = Int8Array.from(weights, (weight) => Math.round(weight / WEIGHT_SCALE));
writeModule(network, `npx tsx scripts/master/train.ts ${network}`, {
  WEIGHTS: Buffer.from(bytes.buffer).toString('base64'),
});
