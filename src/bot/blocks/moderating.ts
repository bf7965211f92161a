import { MAX_BLOCKS } from '../../platform/blocks/index.ts';
import { arg, type Binding, bind, declareButtons } from '../../platform/discord/buttons.ts';
import { type Account, confirmMessage, forManagers } from '../../platform/discord/index.ts';
import { mention } from '../../platform/discord/text.ts';
import type { BotContext, CommandContext } from '../feature.ts';

const BLOCK = declareButtons({ block: { user: arg.text } });

/** As many of the longest names as fit a phone. */
const MOST_LISTED = 10;

export async function listBlocked({
  blocks,
  scopeId,
  reply,
  words,
}: CommandContext): Promise<unknown> {
  const all = await blocks.inServer(scopeId);
  const latest = all.slice(-MOST_LISTED).reverse().map(mention).join(', ');
  return reply.ephemeral(
    all.length > 0 ? words.blocks.list(all.length, latest) : words.blocks.nobody,
  );
}

export function askToBlock(
  { reply, words }: CommandContext,
  { person, isBot }: Account,
): Promise<unknown> {
  if (isBot) return reply.ephemeral(words.blocks.bot);
  const question = words.blocks.ask(mention(person.id));
  return reply.ephemeral(confirmMessage(words, question, BLOCK.block({ user: person.id })));
}

export async function liftBlock(context: CommandContext, userId: string): Promise<unknown> {
  const { blocks, scopeId, reply, words } = context;
  if (!(await blocks.inServer(scopeId)).includes(userId))
    return reply.ephemeral(words.blocks.notBlocked(mention(userId)));
  await blocks.setInServer(scopeId, userId, false);
  return reply.ephemeral(words.blocks.lifted(mention(userId)));
}

export const blockHandlers: Binding<BotContext>[] = bind(BLOCK, {
  block: forManagers(async ({ blocks, scopeId, reply, words }, { user }) => {
    const isStored = await blocks.setInServer(scopeId, user, true);
    return reply.update({
      content: isStored ? words.blocks.done(mention(user)) : words.blocks.full(MAX_BLOCKS),
    });
  }),
});
