// Trains one of `master`'s networks by self-play. A run that was stopped goes on where it was.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sized } from '../../bench/smoke.ts';
import { compile, writeModule } from './compile.ts';
import { originOf, PLANS, Training } from './training.ts';

const CHECKPOINTS = fileURLToPath(new URL('../../node_modules/.cache/training', import.meta.url));
const UPDATES_A_CHECKPOINT = 250;
const TEST_ROUNDS = sized(10_000, 100);

const [network, whole] = Object.entries(PLANS).find(([name]) => name === process.argv[2]) ?? [];
if (!network || !whole) {
  console.error(`Usage: npx tsx scripts/master/train.ts ${Object.keys(PLANS).join('|')}`);
  process.exit(2);
}

const plan = { ...whole, updates: sized(whole.updates, 2) };
const code = await compile('learner');
const origin = originOf(code, plan);
const training = new Training(code, plan);
const memory = Buffer.from(training.learner.memory.buffer);

// A checkpoint is the number of its last update, and then the learner's memory.
const checkpoint = join(CHECKPOINTS, origin);
const header = Buffer.alloc(4);
if (existsSync(checkpoint)) {
  const saved = readFileSync(checkpoint);
  saved.copy(memory, 0, saved.copy(header));
}
mkdirSync(CHECKPOINTS, { recursive: true });

for (let update = header.readInt32BE() + 1; update <= plan.updates; update++) {
  training.update(update);
  if (update % UPDATES_A_CHECKPOINT !== 0 && update < plan.updates) continue;
  header.writeInt32BE(update);
  writeFileSync(`${checkpoint}.new`, Buffer.concat([header, memory]));
  renameSync(`${checkpoint}.new`, checkpoint);
  const rates = training.games.map((game) => `${(100 * game.winRate(TEST_ROUNDS)).toFixed(1)}%`);
  console.log(
    `Update ${update} of ${plan.updates}: ${rates.join(', ')} against the heaviest tile.`,
  );
}

writeModule(network, `npx tsx scripts/master/train.ts ${network}`, {
  ORIGIN: origin,
  WEIGHTS: training.weights,
});
