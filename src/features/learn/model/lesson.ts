import { at, range } from '../../../base/list.ts';
import type { House, PresetName, SeatView, Tile } from '../../../engine/index.ts';
import {
  combine,
  openRound,
  parseTile,
  replayRound,
  seatView,
  sideCount,
  tilesInPlay,
} from '../../../engine/index.ts';

/** One idea and one move. Moves are in the notation of `makeMove`, with spaces between them. */
export interface LessonStep<Name extends string = string> {
  /** Its key in `words.learn.steps`. */
  readonly name: Name;
  /** What the others do first. */
  readonly before: string;
  readonly answer: string;
}

/** One scripted round, in which the learner has seat 0. */
export interface Lesson<Name extends string = string> {
  readonly preset: PresetName;
  readonly house?: House;
  readonly hands: readonly string[];
  /** Unset: every other tile, lowest first. */
  readonly boneyard?: string;
  readonly starter: number;
  readonly steps: readonly LessonStep<Name>[];
  /** What the others do after the last step. */
  readonly after?: string;
}

const split = (text: string): string[] => text.split(' ').filter(Boolean);
const tilesIn = (text: string): Tile[] => split(text).flatMap((word) => parseTile(word) ?? []);

/** What the learner sees at a step, counted from 0. One past the last is the end of the lesson. */
export function viewAt(lesson: Lesson, step: number): SeatView {
  const { preset, house = {}, starter, steps, after = '' } = lesson;
  const rules = combine(preset, house);
  const hands = lesson.hands.map(tilesIn);
  const boneyard = lesson.boneyard
    ? tilesIn(lesson.boneyard)
    : tilesInPlay(rules, 1).filter((tile) => !hands.flat().includes(tile));
  const scores = range(sideCount(rules, hands.length)).map(() => 0);
  const start = openRound(
    rules,
    { hands, boneyard, starter },
    { number: 1, lead: { by: 'rotate' }, opening: null, scores },
  );
  const done = steps.slice(0, step).flatMap(({ before, answer }) => [before, answer]);
  const played = replayRound(rules, start, [...done, steps[step]?.before ?? after].flatMap(split));
  if (!played.ok) throw new Error(`A lesson breaks the rules: ${played.refusal}`);
  return seatView(rules, at(played.value, -1), 0);
}
