import type { Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { LESSON_NAMES, LESSONS } from './model/scripts.ts';
import { lessonsMessage } from './screens/list.ts';
import { stepMessage } from './screens/step.ts';

export const startLearning = ({ reply, words, person }: Context): Promise<unknown> =>
  reply.ephemeral(stepMessage(words, person, 'basics'));

export const learnButtons = {
  learn: startLearning,
  lessons: ({ reply, words }) => reply.update(lessonsMessage(words)),
  /** A button of a lesson or step that no longer exists leads to the list. */
  lesson({ reply, words, person }, [wanted, step, tap]) {
    const name = LESSON_NAMES.find((each) => each === wanted);
    const index = Number(step);
    return reply.update(
      name && LESSONS[name].steps[index]
        ? stepMessage(words, person, name, index, tap)
        : lessonsMessage(words),
    );
  },
} satisfies Record<string, Handler>;
