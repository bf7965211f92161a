import { LESSON_NAMES } from '../../solo/lessons/scripts.ts';
import type { Words } from '../../words/en/index.ts';
import { button, rowsOf } from '../common/components.ts';
import { bold, lines, title } from '../common/text.ts';
import type { Message } from '../message.ts';
import { stepId } from './buttons.ts';
import { onwardRow } from './ending.ts';

export function lessonsMessage(words: Words): Message {
  const { all, pick, lessons } = words.learn;
  const buttons = LESSON_NAMES.map((name) =>
    button(lessons[name].name, stepId(name), { style: 'main' }),
  );
  return {
    content: lines(
      title(all),
      ...LESSON_NAMES.map((name) => `- ${bold(lessons[name].name)}: ${lessons[name].about}`),
      pick,
    ),
    rows: [...rowsOf(buttons, 3), onwardRow(words)],
  };
}
