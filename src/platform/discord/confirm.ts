import type { Words } from '../../words/en/index.ts';
import type { Message } from '../delivery/message.ts';
import type { Handler } from './buttons.ts';
import { declareButtons } from './buttons.ts';
import { button, row } from './components.ts';
import type { Request } from './request.ts';

export const CONFIRM = declareButtons({ cancel: {} });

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
      button(buttons.cancel, CONFIRM.cancel()),
    ),
  ],
});

/** The permission is checked again, since it can be taken away between asking and confirming. */
export const forManagers =
  <Context extends Request, Args>(handler: Handler<Context, Args>): Handler<Context, Args> =>
  (context, args) =>
    context.isManager
      ? handler(context, args)
      : context.reply.ephemeral(context.words.refusals.needsManager);
