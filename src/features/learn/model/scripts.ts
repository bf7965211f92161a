import type { Lesson } from './lesson.ts';

// Posted buttons name a lesson and the number of a step. The words of each step name its tiles.

const basics = {
  preset: 'draw',
  house: { reserve: 0, award: 'opponents' },
  hands: ['6-1 5-4 4-4 4-0', '6-3 3-2 5-2 6-0 3-1'],
  boneyard: '4-1',
  starter: 1,
  steps: [
    { name: 'match', before: '6-3', answer: '6-1@6-3' },
    { name: 'draw', before: '3-2@6-3', answer: 'draw' },
    { name: 'layDrawn', before: '', answer: '4-1@6-1' },
    { name: 'chooseEnd', before: '5-2@3-2', answer: '5-4@5-2' },
    { name: 'readPass', before: 'pass', answer: '4-4@4-1' },
    { name: 'goOut', before: 'pass', answer: '4-0@5-4' },
  ],
} as const satisfies Lesson;

const partners = {
  preset: 'partnership',
  hands: [
    '6-4 6-3 6-2 5-1 4-4 1-1 1-0',
    '6-6 6-1 5-3 4-3 3-3 3-2 2-0',
    '5-5 5-4 5-0 4-2 4-0 2-2 2-1',
    '6-5 6-0 5-2 4-1 3-1 3-0 0-0',
  ],
  starter: 2,
  steps: [
    { name: 'keepNumber', before: '5-5 5-2@5-5', answer: '6-2@5-2' },
    { name: 'freePartner', before: '5-3@5-5 pass 3-0@5-3', answer: '6-4@6-2' },
  ],
  after: '2-0@3-0 5-4@6-4',
} as const satisfies Lesson;

const counting = {
  preset: 'block',
  hands: ['6-3 4-3 3-2 3-1 3-0 2-1 1-0', '6-6 6-5 5-5 5-3 4-1 3-3 2-0'],
  starter: 1,
  steps: [
    {
      name: 'countNumber',
      before: '3-3 3-1@3-3 4-1@3-1 4-3@4-1 5-3@4-3 3-2@3-3 6-5@5-3',
      answer: '6-3@6-5',
    },
    { name: 'block', before: '2-0@3-2', answer: '3-0@2-0' },
  ],
} as const satisfies Lesson;

const fives = {
  preset: 'all-fives',
  hands: ['6-3 5-1 4-1 3-3 3-0 2-1 1-1', '6-2 6-1 5-4 4-4 4-2 2-2 2-0'],
  starter: 1,
  steps: [
    { name: 'addEnds', before: '6-2', answer: '6-3@6-2' },
    { name: 'countDouble', before: '4-2@6-2', answer: '3-3@6-3' },
    { name: 'spinner', before: '5-4@4-2', answer: '3-0@3-3' },
  ],
} as const satisfies Lesson;

const trains = {
  preset: 'mexican-train',
  hands: ['12-5 12-3 8-2 5-5 5-1', '12-8 11-10 9-4 7-2 6-0'],
  starter: 0,
  steps: [
    { name: 'ownTrain', before: '', answer: '12-5@12-12/0' },
    { name: 'mexicanTrain', before: '12-8@12-12/1', answer: '12-3@12-12/M' },
    { name: 'openTrain', before: 'draw pass', answer: '8-2@12-8' },
    { name: 'layDouble', before: '7-2@8-2', answer: '5-5@12-5' },
    { name: 'coverDouble', before: '', answer: '5-1@5-5' },
  ],
} as const satisfies Lesson;

const SCRIPTS = { basics, partners, counting, fives, trains };

export type LessonName = keyof typeof SCRIPTS;
export type StepName = (typeof SCRIPTS)[LessonName]['steps'][number]['name'];

export const LESSONS: Readonly<Record<LessonName, Lesson<StepName>>> = SCRIPTS;
/** In the order in which they are offered. */
export const LESSON_NAMES = Object.keys(SCRIPTS) as LessonName[];
