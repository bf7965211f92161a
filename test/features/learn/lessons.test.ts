import { describe, expect, test } from 'vitest';
import { candidatesOf } from '../../../src/computer/candidates.ts';
import { parseMove } from '../../../src/engine/move.ts';
import { waysToPlay } from '../../../src/engine/play/choices.ts';
import { viewAt } from '../../../src/features/learn/model/lesson.ts';
import {
  LESSON_NAMES,
  LESSONS,
  type LessonName,
} from '../../../src/features/learn/model/scripts.ts';
import { stepMessage } from '../../../src/features/learn/screens/step.ts';
import { tapOf } from '../../../src/table/screens/position/taps.ts';
import { en, type Words } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { addedTo } from '../../support/added-to.ts';

const ana = { id: '1', name: 'Ana', username: 'ana' };
const endOf = (name: LessonName) => viewAt(LESSONS[name], LESSONS[name].steps.length);
const tilesNamed = (text: string) =>
  (text.match(/\d+\|\d+/g) ?? []).map((t) => t.replace('|', '-'));

describe.each(LESSON_NAMES)('the lesson %s', (name) => {
  const lesson = LESSONS[name];
  const steps = lesson.steps.map((step, index) => ({
    ...step,
    index,
    view: viewAt(lesson, index),
  }));

  test('deals no tile twice, and the engine accepts every move', () => {
    const dealt = [...lesson.hands, lesson.boneyard ?? []].flat().join(' ').split(' ');
    expect(new Set(dealt).size).toBe(dealt.length);
    expect(steps.length).toBeGreaterThan(1);
    for (const { view, answer } of steps) expect(view.moves).toContainEqual(parseMove(answer));
    expect(endOf(name).board.length).toBeGreaterThan(steps.at(-1)!.view.board.length);
  });

  test('moves on for the answer alone, and gives every other tap a reason and the same buttons', () => {
    for (const { view, index, answer, name: step } of steps) {
      const said = en.learn.steps[step];
      const right = tapOf(view, parseMove(answer)!);
      const misfits = view.hand.filter((tile) => waysToPlay(view, tile).length === 0);
      const legal = candidatesOf(view).map((move) => tapOf(view, move));
      expect(stepMessage(en, addedTo, ana, name, index, right).content).toContain(
        `✅ ${said.right}`,
      );
      for (const tap of [...misfits, ...legal].filter((each) => each !== right)) {
        const { content, rows } = stepMessage(en, addedTo, ana, name, index, tap);
        const why = 'wrong' in said ? said.wrong : /add up to ([1-46-9]|1[1-46-9]), which/;
        expect(content).toMatch(tap.includes('@') ? why : /❌ .*(does not fit|is closed)/);
        expect(rows).toEqual(stepMessage(en, addedTo, ana, name, index).rows);
      }
    }
  });

  test('names only tiles that the learner can see, and the same ones in every language', () => {
    for (const { view, index, name: step } of steps) {
      const next = viewAt(lesson, index + 1);
      const seen = [view.hand, next.board.map(({ tile }) => tile), next.hand, next.result?.hands];
      const named = (words: Words) => tilesNamed(Object.values(words.learn.steps[step]).join(' '));
      expect(seen.flat(2)).toEqual(expect.arrayContaining(named(en)));
      for (const words of LANGUAGES) expect(named(words), step).toEqual(named(en));
    }
  });
});

test('the lessons end with the scores that their words name', () => {
  expect(endOf('basics').result).toMatchObject({ end: 'domino', winners: [0], points: 10 });
  expect(endOf('counting').result).toMatchObject({ end: 'blocked', pips: [4, 22], points: 18 });
  expect(endOf('fives').history.map((action) => action.sum)).toEqual([8, 5, 7, 10, 11, 5]);
  expect(endOf('trains').result).toMatchObject({ end: 'domino', winners: [0] });
});

test('in the counting lesson the learner holds the last two 3s', () => {
  const { board, hand } = viewAt(LESSONS.counting, 0);
  const threes = (tiles: readonly string[]) => tiles.filter((tile) => tile.includes('3')).length;
  expect([threes(board.map(({ tile }) => tile)), threes(hand)]).toEqual([5, 2]);
});
