import { channelScopeId, isServer } from '../base/scope.ts';
import type { Binding } from '../platform/discord/buttons.ts';
import { bind } from '../platform/discord/buttons.ts';
import { confirmMessage } from '../platform/discord/index.ts';
import { lines } from '../platform/discord/text.ts';
import { FORGET, showTable } from '../table/index.ts';
import type { Words } from '../words/en/index.ts';
import { inChat } from '../words/in-chat.ts';
import type { BotContext } from './feature.ts';

export type RemovalServices = Pick<
  BotContext,
  'features' | 'tables' | 'delivery' | 'records' | 'mentions'
>;

/**
 * Deletes all that a scope stores of a user, and gives the number of live tables that they left. It is
 * safe to run again after a failure.
 */
export async function forgetUser(
  services: RemovalServices,
  scopeId: string,
  userId: string,
): Promise<number> {
  const { features, tables, records, mentions } = services;
  const { length: seats } = await tables.list(scopeId, userId);
  await features.tell((feature, own) => feature.withdraw?.(own, scopeId, userId));
  // Tables go first, since one that ends hands its players to the records and to its followers.
  const seated = await tables.forget(scopeId, userId);
  await features.tell((feature, own) => feature.forget(own, scopeId, userId));
  await records.forget(scopeId, userId);
  await mentions.setOff(scopeId, userId, false);
  await Promise.all(seated.map((table) => showTable(services, table)));
  return seats;
}

async function forgetPresser(context: BotContext, words: Words, scopeId: string): Promise<unknown> {
  const { blocks, person, reply } = context;
  await forgetUser(context, scopeId, person.id);
  const block = await blocks.among(scopeId, [person.id]);
  return reply.update({ content: lines(words.notes.forgotten, block && words.blocks.stays) });
}

export const forgetHandlers: Binding<BotContext>[] = bind(FORGET, {
  forget: (context) => forgetPresser(context, context.words, context.scopeId),

  // It is about the channel's own scope, even if the server has added the bot since.
  async forgetHere(context, { answer }) {
    const { reply, scopeId, channelId } = context;
    const words = inChat(context.words);
    if (!answer)
      return reply.ephemeral(
        confirmMessage(words, words.notes.forgetAsk, FORGET.forgetHere({ answer: 'yes' })),
      );
    return forgetPresser(
      context,
      words,
      isServer(scopeId) ? channelScopeId(channelId, scopeId) : scopeId,
    );
  },
});
