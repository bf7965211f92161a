import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import type { Request } from '../../platform/discord/request.ts';
import { LEARN } from './buttons.ts';
import { LESSON_NAMES, LESSONS } from './model/scripts.ts';
import { lessonsMessage } from './screens/list.ts';
import { stepMessage } from './screens/step.ts';

export const startLearning = ({ reply, words, person }: Request): Promise<unknown> =>
  reply.ephemeral(stepMessage(words, person, 'basics'));

export const learnHandlers: Binding<Request>[] = bind(LEARN, {
  learn: startLearning,
  lessons: ({ reply, words }) => reply.update(lessonsMessage(words)),
  /** A button of a lesson or step that no longer exists leads to the list. */
  lesson({ reply, words, person }, { lesson, step, tap }) {
    const name = LESSON_NAMES.find((each) => each === lesson);

    return reply.update(
      name && LESSONS[name].steps[step]
        ? stepMessage(words, person, name, step, tap)
        : lessonsMessage(words),
    );
  },
});
