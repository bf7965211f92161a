import { type Button, button, type Look } from '../../../platform/discord/components.ts';
import { pageTap } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { LEARN } from '../buttons.ts';
import type { LessonName } from '../model/scripts.ts';

/** Starts the first lesson in a new private message, so it can go on any message. */
export const learnButton = (words: Words, look?: Look): Button =>
  button(words.learn.start, LEARN.learn(), look);

export const stepId = (lesson: LessonName, step = 0, tap = pageTap(0)): string =>
  LEARN.lesson({ lesson, step, tap });

export const lessonsButton = (words: Words): Button => button(words.learn.all, LEARN.lessons());
