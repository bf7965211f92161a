import { type Button, button, type Look } from '../../../platform/discord/components.ts';
import { makeId } from '../../../platform/discord/custom-id.ts';
import { pageTap } from '../../../table/screens/position/taps.ts';
import type { Words } from '../../../words/en/index.ts';
import type { LessonName } from '../model/scripts.ts';

/** Starts the first lesson in a new private message, so it can go on any message. */
export const learnButton = (words: Words, look?: Look): Button =>
  button(words.learn.start, makeId('learn'), look);

/** The id holds all of a learner's progress, so nothing is stored. */
export const stepId = (lesson: LessonName, step = 0, tap = pageTap(0)): string =>
  makeId('lesson', lesson, step, tap);

export const lessonsButton = (words: Words): Button => button(words.learn.all, makeId('lessons'));
