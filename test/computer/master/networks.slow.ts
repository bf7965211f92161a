import { expect, test } from 'vitest';
import { compile } from '../../../scripts/master/compile.ts';
import { originOf, PLANS } from '../../../scripts/master/training.ts';
import { range } from '../../../src/base/list.ts';
import { CONTENDERS } from '../../../src/computer/arena/contenders.ts';
import { pairsOf } from '../../../src/computer/arena/duel.ts';
import { figuresOf } from '../../../src/computer/arena/figures.ts';
import { masterMove } from '../../../src/computer/master/master.ts';
import { NETWORK_GAMES, type NetworkName } from '../../../src/computer/master/networks.ts';
import { fewestSeats } from '../../../src/engine/deal/hand-size.ts';
import { rulesOf } from '../../support/games.ts';

const NETWORKS = Object.keys(NETWORK_GAMES) as NetworkName[];
const learner = await compile('learner');

test.each(NETWORKS)('the weights of %s come from the present script and seed', async (network) => {
  const { ORIGIN } = await import(`../../../src/computer/master/generated/${network}.ts`);
  const advice = `Run \`npx tsx scripts/master/train.ts ${network}\``;
  expect(originOf(learner, PLANS[network]), advice).toBe(ORIGIN);
});

test.each(NETWORKS)('without a search, the network %s beats the heaviest tile', (network) => {
  const rules = rulesOf(NETWORK_GAMES[network][0]);
  const pairs = pairsOf({
    rules,
    seats: fewestSeats(rules),
    a: (view) => masterMove(view, 0),
    b: CONTENDERS.heaviest,
    seed: 'test',
  });
  const { roundWinRate, ci95 } = figuresOf(range(120).map(() => pairs.next().value));
  expect(roundWinRate - ci95).toBeGreaterThan(0.55);
});
