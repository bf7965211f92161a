import { channelScopeId, isServer } from '../base/scope.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import { bind } from '../platform/discord/buttons.ts';
import { confirmMessage } from '../platform/discord/index.ts';
import { FORGET, showTable } from '../table/index.ts';
import { inChat } from '../words/in-chat.ts';
import type { BotContext } from './feature.ts';

/** Deletes all that a scope stores of the user. It is safe to run again after a failure. */
async function forgetUser(context: BotContext, scopeId: string): Promise<void> {
  const { features, tables, records, mentions } = context;
  const userId = context.person.id;
  await features.tell((feature, services) => feature.withdraw?.(services, scopeId, userId));
  // Tables go first, since one that ends hands its players to the records and to its followers.
  const seated = await tables.forget(scopeId, userId);
  await features.tell((feature, services) => feature.forget(services, scopeId, userId));
  await records.forget(scopeId, userId);
  await mentions.setOff(scopeId, userId, false);
  await Promise.all(seated.map((table) => showTable(context, table)));
}

export const forgetHandlers: Binding<BotContext>[] = bind(FORGET, {
  async forget(context) {
    await forgetUser(context, context.scopeId);
    await context.reply.update({ content: context.words.notes.forgotten });
  },

  // It is about the channel's own scope, even if the server has added the bot since.
  async forgetHere(context, { answer }) {
    const { reply, scopeId, channelId } = context;
    const words = inChat(context.words);
    if (!answer)
      return reply.ephemeral(
        confirmMessage(words, words.notes.forgetAsk, FORGET.forgetHere({ answer: 'yes' })),
      );
    await forgetUser(context, isServer(scopeId) ? channelScopeId(channelId, scopeId) : scopeId);
    return reply.update({ content: words.notes.forgotten });
  },
});
