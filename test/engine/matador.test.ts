import { expect, test } from 'vitest';
import { handSize } from '../../src/engine/deal/hand-size.ts';
import { makeMove } from '../../src/engine/move.ts';
import { distinct, numbersNeeded, waysToPlay } from '../../src/engine/play/choices.ts';
import { resolveRules } from '../../src/engine/resolve.ts';
import { seatView } from '../../src/engine/view.ts';
import { en } from '../../src/words/en/index.ts';
import { latestMoves, tellConstraints, tellMoves } from '../../src/words/story.ts';
import { must, rulesOf, scene } from '../support/games.ts';

const rules = rulesOf('matador');
const hands = ['6-0 2-2 0-0', '3-1 5-2 6-4'];
const viewAfter = (moves: string) => {
  const round = scene(rules, { hands, moves });
  return seatView(rules, round, round.turn);
};

test('on ends 6 and 0, 3-1 fits the 6 and leaves 3, 5-2 fits either, and 6-4 neither', () => {
  const view = viewAfter('6-0');
  const labels = (tile) => distinct(waysToPlay(view, tile)).map((way) => way.end?.label);
  expect(waysToPlay(view, '3-1').map((way) => makeMove(way.move))).toEqual(['3-1@6-0~6=1']);
  expect(viewAfter('6-0 3-1@6-0~6=1').ends.map((end) => end.number)).toEqual([0, 3]);
  expect(labels('5-2')).toEqual(['6→2', '6→5', '0→2', '0→5']);
  expect(labels('6-4')).toEqual([]);
  expect(numbersNeeded(view)).toEqual([1]);
});

test('a matador is told with the half that it leaves open, and the table says what fits', () => {
  const view = viewAfter('6-0 5-2@6-0~0=2');
  const names = ['Ana', 'Ben'];
  expect(tellMoves(en, view, latestMoves(view), names)).toEqual([
    'Ben laid 5|2 (matador, leaving 5).',
  ]);
  expect(tellConstraints(en, view)).toEqual(['To make 7: a tile with 1 or 2, or a matador.']);
  expect(tellConstraints(en, viewAfter('0-0'))).toEqual(['Only a matador fits a blank.']);
});

test('going out against 9 and 14 scores 23', () => {
  const round = scene(rules, { hands: ['2-2', '5-4', '6-6 1-1'], moves: '2-2' });
  expect(round.scores).toEqual([23, 0, 0]);
});

test('a round is not blocked while someone holds a matador', () => {
  const after = (other: string) =>
    scene(rules, { hands: ['0-0 1-1', other], boneyard: '', moves: '0-0' });
  expect(after('4-3').result).toBeNull();
  expect(after('4-0').result).toMatchObject({ end: 'blocked', finisher: 0 });
});

test('hands are 7, 6 and 5, and no bigger set is offered', () => {
  expect([2, 3, 4].map((seats) => must(handSize(rules, seats)))).toEqual([7, 6, 5]);
  expect(handSize(rules, 5)).toMatchObject({ refusal: { set: null, hand: 5 } });
  expect(resolveRules('matador', { set: 9 }).ok).toBe(false);
  expect(resolveRules('matador', { freeDraw: true, reserve: 2 }).ok).toBe(true);
});
