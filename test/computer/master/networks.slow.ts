import { expect, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { CONTENDERS } from '../../../src/computer/arena/contenders.ts';
import { pairsOf } from '../../../src/computer/arena/duel.ts';
import { figuresOf } from '../../../src/computer/arena/figures.ts';
import { masterMove } from '../../../src/computer/master/master.ts';
import { rulesOf } from '../../support/games.ts';

// Weights that were trained on other features than the kernel's play no better than chance.
test.each([
  ['partnership', 4, 150, 0.66],
  ['block', 2, 400, 0.57],
] as const)(
  'without a search, the network for %s beats the heaviest tile',
  (preset, seats, deals, least) => {
    const pairs = pairsOf({
      rules: rulesOf(preset),
      seats,
      a: (view) => masterMove(view, 0),
      b: CONTENDERS.heaviest,
      seed: 'test',
    });
    expect(figuresOf(range(deals).map(() => pairs.next().value)).roundWinRate).toBeGreaterThan(
      least,
    );
  },
);
