import { describe, expect, test } from 'vitest';
import { dealRound } from '../../src/engine/deal/deal.ts';
import { handSize } from '../../src/engine/deal/hand-size.ts';
import { outcomeOf } from '../../src/engine/match.ts';
import { makeMove, PASS } from '../../src/engine/move.ts';
import { advance } from '../../src/engine/play/apply.ts';
import { legalMoves } from '../../src/engine/play/legal.ts';
import { settle } from '../../src/engine/play/settle.ts';
import { publicView } from '../../src/engine/view.ts';
import { en } from '../../src/words/en/index.ts';
import { tellHand } from '../../src/words/reckoning.ts';
import { tellConstraints } from '../../src/words/story.ts';
import { blockedOn, movesText } from '../support/endings.ts';
import { rulesOf, scene, seedOf } from '../support/games.ts';

const rules = rulesOf('french');
const legal = (round, game = rules) => legalMoves(game, round).map(makeMove);
const CROSS = '0-0 1-0@0-0 2-0@0-0 3-0@0-0 4-0@0-0';

test('exactly four play', () => {
  expect([3, 4, 5].map((seats) => handSize(rules, seats).ok)).toEqual([false, true, false]);
});

describe('the cross', () => {
  const hands = ['0-0 4-0 6-6', '1-0 1-1 2-1 5-0', '2-0 2-2 4-1', '3-0 4-2 6-5'];

  test('the lead’s four sides fill first', () => {
    const round = scene(rules, { hands: hands.with(2, '2-0 1-1'), moves: '0-0 1-0@0-0' });
    expect(legal(round)).toEqual(['2-0@0-0']);
  });

  test('then only doubles go down, and the table is told which', () => {
    const round = scene(rules, { hands, moves: CROSS });
    expect(legal(round)).toEqual(['1-1@1-0']);
    expect(tellConstraints(en, publicView(rules, round))).toEqual([
      'Waiting for their double: 1, 2, 3 and 4.',
    ]);
  });

  test('a double opens its number on every arm', () => {
    const moves = `${CROSS} 1-1@1-0 2-2@2-0 4-2@2-2 pass 2-1@1-1`;
    const round = scene(rules, { hands: hands.with(2, '2-0 2-2 6-2'), moves });
    expect(legal(round)).toEqual(['6-2@2-1']);
    // Seat 0 passed at a 3 and two 4s as well, but those were locked.
    expect(round.history.at(-2)).toMatchObject({ kind: 'pass', lacking: [1] });
  });
});

describe('the lead', () => {
  const after = (hands) => dealRound(rules, seedOf(1, 4), blockedOn(rules, hands));

  test('0-0 opens the match, and any round after a tie', () => {
    expect(legal(dealRound(rules, seedOf(1, 4)))).toEqual(['0-0']);
    expect(legal(after(['3-2', '4-1', '6-6', '6-5']))).toEqual(['0-0']);
  });

  test('otherwise the winner leads any double', () => {
    const won = after(['3-2', '1-0', '6-6', '6-5']);
    expect([won.turn, won.opening]).toEqual([1, null]);
    expect(legal(scene(rules, { hands: ['6-6 6-5 1-1', '2-2', '3-3', '4-4'] }))).toEqual([
      '6-6',
      '1-1',
    ]);
  });

  test.each([0, 10] as const)('with none, it passes on, for a fine of %i', (noDouble) => {
    const game = rulesOf('french', { noDouble });
    const dealt = scene(game, { hands: ['6-5', '2-1', '3-3 3-1', '4-4'] });
    let round = { ...dealt, lead: { by: 'winner' } } as typeof dealt;
    for (const _ of [0, 1]) {
      expect(legal(round, game)).toEqual(['pass']);
      round = advance(game, round, PASS);
    }
    expect([legal(round, game), round.scores]).toEqual([['3-3'], [noDouble, 0, 0, 0]]);
  });
});

describe('the charge', () => {
  const hands = ['', '6-4 2-1', '3-3 2-1', '5-0'];
  const outOn = (tile) =>
    settle(rules, scene(rules, { hands }), {
      end: 'domino',
      finisher: 0,
      last: { tile, ends: [] },
    });

  test('6-4 and 2-1 cost 13; 3-3 and 2-1 cost 18, or 36 if the winner ended on a double', () => {
    expect(outOn('6-5').scores).toEqual([0, 13, 18, 5]);
    expect(outOn('6-6').scores).toEqual([0, 26, 36, 10]);
    expect(tellHand(en, rules, outOn('6-6').result!, 2)).toBe(
      '3|3 + 2|1 = 9 pips, ×2 for holding a double, ×2 as a double went out = 36',
    );
  });

  test('a block goes to the fewest plain pips, and its winner pays too', () => {
    const round = blockedOn(rules, ['2-2', '3-2', '6-5', '6-4']);
    expect([round.result!.finisher, round.scores]).toEqual([0, [8, 5, 11, 10]]);
  });

  test('at 100 the lowest wins, and equals share', () => {
    const winners = (scores) =>
      outcomeOf({ rules, round: blockedOn(rules, ['1-0', '2-0', '3-0', '4-0'], { scores }) })
        ?.winners;
    expect(winners([21, 20, 50, 95])).toBeUndefined();
    expect(winners([21, 20, 50, 96])).toEqual([0, 1]);
  });
});

describe('fines', () => {
  const hands = ['0-0 1-0 2-0 3-0 4-0 1-1 2-2', '6-5', '6-4', '5-4'];
  const after = (tiles: string[], scores?: number[]) =>
    scene(rules, { hands, scores, moves: tiles.map((tile) => `${tile} pass pass pass`).join(' ') });
  const TILES = ['0-0', '1-0@0-0', '2-0@0-0', '3-0@0-0', '4-0@0-0', '1-1@1-0'];

  test.each([
    [1, 10],
    [2, 20],
    [3, 40],
    [4, 50],
    [6, 80],
  ])('%i rounds of passes cost the others %i each', (count, fine) => {
    expect(after(TILES.slice(0, count)).scores).toEqual([0, fine, fine, fine]);
  });

  test('they are told as they fall, and end no match in mid-round', () => {
    const round = after(TILES.slice(0, 3), [0, 95, 0, 0]);
    expect(round.result).toBeNull();
    expect(movesText(rules, round)).toMatch(
      /Third pass running: 10 against Dev\. All three passed: 10 each against Ben, Cleo, Dev\.$/,
    );
  });
});
