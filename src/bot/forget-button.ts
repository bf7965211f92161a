import { channelScopeId, isServer } from '../base/scope.ts';
import { confirmMessage } from '../platform/discord/confirm.ts';
import { makeId } from '../platform/discord/custom-id.ts';
import { inChat } from '../words/in-chat.ts';
import type { Handler } from './buttons/handler.ts';
import { forgetPerson } from './forget.ts';

/** `Forget me`. It is about the channel's own scope, even if the server has added the bot since. */
export const forgetButton: Handler = async (context, [answer]) => {
  const { reply, scopeId, channelId, person } = context;
  const words = inChat(context.words);
  if (answer !== 'yes')
    return reply.ephemeral(
      confirmMessage(words, words.notes.forgetAsk, makeId('forget-here', 'yes')),
    );
  await forgetPerson(
    context,
    isServer(scopeId) ? channelScopeId(channelId, scopeId) : scopeId,
    person.id,
  );
  return reply.update({ content: words.notes.forgotten });
};
