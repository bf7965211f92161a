import { describe, expect, test } from 'vitest';
import { range } from '../../src/base/list.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { deadRules } from '../../src/engine/applicable.ts';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { PASS } from '../../src/engine/move.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { legalMoves } from '../../src/engine/play/legal.ts';
import { resolveRules } from '../../src/engine/resolve.ts';
import { isDouble } from '../../src/engine/tile.ts';
import { publicView, seatView } from '../../src/engine/view.ts';
import { en } from '../../src/words/en/index.ts';
import { cheerOf } from '../../src/words/reckoning.ts';
import { tellLead } from '../../src/words/story.ts';
import { blockedOn, movesText, NAMES, resultText } from '../support/endings.ts';
import { rulesOf, scene, seedOf } from '../support/games.ts';

const LEVEL = ['3-1', '2-2', '6-5', '6-4 1-0'];

describe('redeal', () => {
  test.each([4, 5] as const)('nobody keeps %i doubles, and the table is told', (redeal) => {
    const rules = rulesOf('partnership', { redeal });
    const rounds = range(400).map((seed) => dealRound(rules, seedOf(seed, 4)));
    const doubles = rounds.flatMap(({ hands }) => hands.map((h) => h.filter(isDouble).length));
    expect(Math.max(...doubles)).toBe(redeal - 1);
    const redealt = rounds.find(({ lead }) => lead.misdeals)!;
    expect(tellLead(en, publicView(rules, redealt), NAMES)).toMatch(
      /^Someone held too many doubles, so the tiles were dealt again\. \w+ holds the highest double/,
    );
  });

  test('it is left out where every deal would be thrown in', () => {
    const house = { redeal: 4, hand: 'all' } as const;
    expect(deadRules({ preset: 'block', house }, 2)).toMatchObject([{ reason: 'big-hands' }]);
    expect(dealRound(rulesOf('block', house), seedOf(1, 2)).hands[0]).toHaveLength(14);
  });
});

describe('tie-stakes', () => {
  test.each([
    ['double', 1, 42, '21, ×2 after the tie = 42'],
    ['double', 2, 63, '21, ×3 after the tie = 63'],
    ['plus-one', 2, 23, '21, +2 after the tie = 23'],
  ] as const)('%s after %i ties makes 21 into %i', (tieStakes, ties, points, text) => {
    const rules = rulesOf('partnership', { tieStakes });
    const round = blockedOn(rules, ['1-0', '6-5', '2-0', '5-5'], { ties });
    expect(round.scores).toEqual([points, 0]);
    expect(resultText(rules, round)).toContain(text);
  });

  test('ties are counted until a round is won, and announced at the deal', () => {
    const rules = rulesOf('partnership', { tieStakes: 'double' });
    const next = (last) => dealRound(rules, seedOf(1, 4), last);
    const afterTwo = next(blockedOn(rules, LEVEL, { ties: 1 }));
    expect(tellLead(en, publicView(rules, afterTwo), NAMES)).toContain('this round scores ×3');
    expect(next(blockedOn(rules, ['1-0', '6-5', '2-0', '5-5'], { ties: 2 })).ties).toBeUndefined();
  });
});

describe('a blocked round', () => {
  test.each([
    ['leader', 1, [0, 2]],
    ['blocker-loses', 0, [1, 3]],
    ['blocker-loses', 3, [0, 2]],
    ['blocker-wins', 3, [1, 3]],
    ['none', 0, []],
  ] as const)('level under %s, blocked by seat %i, goes to %j', (blockTie, blocker, winners) => {
    const round = blockedOn(rulesOf('partnership', { blockTie }), LEVEL, { blocker });
    expect(round.result!.winners).toEqual(winners);
  });

  test('the result says which rule broke the tie', () => {
    const rules = rulesOf('partnership', { blockTie: 'leader' });
    expect(resultText(rules, blockedOn(rules, LEVEL))).toContain(
      'Level on 15 pips. A tie goes to those who started.',
    );
  });

  test.each([{ blockTie: 'leader' }, { blockWinner: 'blocker' }] as const)(
    '%o needs pairs',
    (house) => {
      expect(resolveRules('block', house)).toMatchObject({ refusal: { reason: 'needs-teams' } });
    },
  );

  test('it can have an award of its own', () => {
    const rules = rulesOf('puerto-rican', { blockAward: 'opponents-net' });
    const hands = ['1-0', '6-5', '2-0', '5-5'];
    expect(resultText(rules, blockedOn(rules, hands))).toContain('11 + 10 − 1 − 2 = 18');
    expect(scene(rules, { hands, moves: '1-0' }).scores).toEqual([23, 0]);
  });
});

describe('pair-chooses', () => {
  const rules = rulesOf('partnership', { nextLead: 'pair-chooses' });
  const after = (hands) => dealRound(rules, seedOf(1, 4), blockedOn(rules, hands));
  const mayPass = (round) => legalMoves(rules, round).includes(PASS);
  const won = after(['6-5', '1-0', '5-5', '2-0']);

  test('the winner may hand the lead to their partner, who must take it', () => {
    expect([won.turn, mayPass(won)]).toEqual([1, true]);
    const handed = advance(rules, won, PASS);
    expect([handed.turn, mayPass(handed), legalMoves(rules, handed).length]).toEqual([3, false, 7]);
    expect(movesText(rules, handed)).toBe('Ben handed the lead to their partner.');
    expect(advance(rules, handed, legalMoves(rules, handed)[0]!).turn).toBe(0);
  });

  test('a player who runs out of time keeps it', () => {
    expect(simpleMove(seatView(rules, won, 1)).kind).toBe('play');
  });

  test('after a tie the highest double leads', () => {
    expect(legalMoves(rules, after(LEVEL))).toMatchObject([{ tile: '6-6' }]);
  });
});

test('a chuchazo adds its bonus, which a tie does not raise', () => {
  const rules = rulesOf('block', { chuchazo: 100, tieStakes: 'double' });
  const hands = ['1-0 0-0', '2-1 6-6'];
  const { result } = scene(rules, { hands, moves: '1-0 2-1@1-0 0-0@1-0', ties: 1 });
  expect(result!.points).toBe(2 * 12 + 100);
  expect(cheerOf(en, rules, result!)).toBe('¡Chuchazo!');
});

describe('the key', () => {
  const rules = rulesOf('jamaican', { key: true });
  const out = (spare: string, boneyard = '') =>
    scene(rules, {
      hands: ['5-1 5-3', '2-1 6-6', '4-2 6-4', `4-3 ${spare}`],
      boneyard,
      moves: '5-1 2-1@5-1 4-2@2-1 4-3@4-2 5-3@5-1',
    });

  test('the only tile for two different ends scores 2', () => {
    expect(out('6-0').scores).toEqual([2, 0]);
    expect(cheerOf(en, rules, out('6-0').result!)).toBe('Key!');
  });

  test.each([
    ['6-3', ''],
    ['5-5', ''],
    ['6-0', '3-0'],
  ])('it is no key while %s or "%s" is unplayed', (spare, boneyard) => {
    expect(out(spare, boneyard).result!.bonuses).toEqual([]);
    expect(out(spare, boneyard).scores).toEqual([1, 0]);
  });
});
