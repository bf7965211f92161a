import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { masterMove } from '../../src/computer/master/master.ts';
import { PLAYERS } from '../../src/computer/players.ts';
import { searchMove } from '../../src/computer/search/search.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import { makeMove } from '../../src/engine/move.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { SeatView } from '../../src/engine/view.ts';
import { dice, rulesOf, scene } from '../support/games.ts';
import { anyPosition, reshuffled, viewOf } from './positions.ts';

const quickHard = (view: SeatView) => searchMove(view, 3000);
const quickMaster = (view: SeatView) => masterMove(view, 3000);
const EVERYONE = [simpleMove, PLAYERS.easy, PLAYERS.normal, quickHard, quickMaster];

test('every level makes a legal move, and the same one however the hidden tiles lie', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, round, seed }) => {
      const view = viewOf(rules, round);
      const twin = viewOf(rules, reshuffled(round, dice(seed)));
      for (const player of EVERYONE) {
        const move = player(view);
        expect(view.moves).toContainEqual(move);
        expect(player(twin)).toEqual(move);
      }
    }),
    { numRuns: 40 },
  );
});

const moveOf = (
  player: (view: SeatView) => ReturnType<typeof simpleMove>,
  rules: Rules,
  setting: Parameters<typeof scene>[1],
) => makeMove(player(viewOf(rules, scene(rules, setting))));

describe('the simple move', () => {
  const setting = { hands: ['6-5 1-1', '5-0 6-3 2-2 4-4'], moves: '6-5' };

  test('is the heaviest tile that fits, even where drawing is free', () => {
    expect(moveOf(simpleMove, rulesOf('classic'), setting)).toBe('6-3@6-5');
  });

  test('is a draw when stuck, or else a pass', () => {
    const stuck = { hands: ['6-5 6-1', '2-2 4-4'], moves: '6-5' };
    expect(moveOf(simpleMove, rulesOf('draw'), stuck)).toBe('draw');
    expect(moveOf(simpleMove, rulesOf('block'), stuck)).toBe('pass');
  });
});

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  test('takes a big score in All Fives', () => {
    const setting = { hands: ['6-3 5-4 2-1 1-0', '6-6 6-5 3-1 4-0'], moves: '6-3' };
    expect(moveOf(PLAYERS[level], rulesOf('all-fives'), setting)).toBe('6-6@6-3');
  });

  test('keeps the tiles that follow one another for its own train', () => {
    const hands = ['12-11 12-3 4-3 5-4 7-5 9-7', '10-10 8-6 2-1 6-2 8-1 10-0'];
    expect(moveOf(PLAYERS[level], rulesOf('mexican-train'), { hands })).toMatch(
      /^(12-3@12-12\/0|12-11@12-12\/M)$/,
    );
  });
});

describe('hard', () => {
  test('takes two points rather than eight when two are just what it needs', () => {
    const rules = rulesOf('fives-and-threes');
    const setting = { hands: ['6-3 5-4 2-1 1-0', '6-6 3-0 3-1 4-0'], moves: '6-3' };
    expect(moveOf(PLAYERS.hard, rules, { ...setting, scores: [20, 20] })).toBe('6-6@6-3');
    expect(moveOf(PLAYERS.hard, rules, { ...setting, scores: [55, 59] })).toBe('3-0@6-3');
  });

  test('plays for its side: it lets its partner go out rather than shed its heaviest tile', () => {
    const rules = rulesOf('partnership', { lead: 'lot' });
    const hands = ['6-5 6-1 6-4 5-5', '5-4 4-4 5-3', '1-0', '4-3 3-3 3-2'];
    // The partner, who has one tile, has passed on sixes and fours; 6-4 would make it pass again.
    const setting = { hands, moves: '6-5 5-4@6-5 pass 4-3@5-4' };
    expect(moveOf(PLAYERS.hard, rules, setting)).toBe('6-1@6-5');
  });
});
