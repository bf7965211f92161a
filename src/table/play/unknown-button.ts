import type { Request } from '../../platform/discord/index.ts';

/** The one answer to a button that cannot be read. */
export const answerUnknown = ({ reply, words }: Request): Promise<unknown> =>
  reply.refuse(words.refusals.unknown);
