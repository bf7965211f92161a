import type { Binding } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import type { Request } from '../../platform/discord/index.ts';
import type { TableServices } from '../../table/index.ts';
import { LEARN } from './buttons.ts';
import { LESSON_NAMES, LESSONS } from './model/scripts.ts';
import { lessonsMessage } from './screens/list.ts';
import { stepMessage } from './screens/step.ts';

export type LearnServices = Pick<TableServices, 'addedTo'>;
type LearnContext = Request & LearnServices;

export const startLearning = ({ reply, words, addedTo, person }: LearnContext): Promise<unknown> =>
  reply.ephemeral(stepMessage(words, addedTo, person, 'basics'));

export const learnHandlers: Binding<LearnContext>[] = bind(LEARN, {
  learn: startLearning,
  lessons: ({ reply, words, addedTo }) => reply.update(lessonsMessage(words, addedTo)),
  /** A button of a lesson or step that no longer exists leads to the list. */
  lesson({ reply, words, addedTo, person }, { lesson, step, tap }) {
    const name = LESSON_NAMES.find((each) => each === lesson);

    return reply.update(
      name && LESSONS[name].steps[step]
        ? stepMessage(words, addedTo, person, name, step, tap)
        : lessonsMessage(words, addedTo),
    );
  },
});
