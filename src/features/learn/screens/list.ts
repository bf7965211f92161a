import type { Message } from '../../../platform/delivery/index.ts';
import { button, rowsOf } from '../../../platform/discord/components.ts';
import { bold, lines, title } from '../../../platform/discord/text.ts';
import type { AddedTo } from '../../../table/screens/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { LESSON_NAMES } from '../model/scripts.ts';
import { stepId } from './buttons.ts';

export function lessonsMessage(words: Words, addedTo: AddedTo): Message {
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
    rows: [...rowsOf(buttons, 3), ...rowsOf(addedTo('lessonEnd', words, undefined).buttons)],
  };
}
