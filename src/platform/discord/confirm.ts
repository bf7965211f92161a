import type { Words } from '../../words/en/index.ts';
import type { Message } from '../delivery/message.ts';
import { button, row } from './components.ts';
import { makeId } from './custom-id.ts';

/** Asks before something that cannot be undone. */
export const confirmMessage = (
  { buttons }: Words,
  question: string,
  confirmId: string,
): Message => ({
  content: question,
  rows: [
    row(
      button(buttons.confirm, confirmId, { style: 'red' }),
      button(buttons.cancel, makeId('cancel')),
    ),
  ],
});
