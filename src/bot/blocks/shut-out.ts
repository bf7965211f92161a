import { type APIInteraction, InteractionType } from 'discord.js';
import { actionOf } from '../../platform/discord/buttons.ts';
import { row } from '../../platform/discord/components.ts';
import { CONFIRM } from '../../platform/discord/index.ts';
import { lines } from '../../platform/discord/text.ts';
import { FORGET } from '../../table/index.ts';
import type { BotContext } from '../feature.ts';
import { forgetMeButton } from '../home/buttons.ts';
import { linksLine } from '../home/links.ts';

const WAY_TO_BE_FORGOTTEN = [FORGET.forget, FORGET.forgetHere, CONFIRM.cancel];

function asksToBeForgotten({ type, data }: APIInteraction, { words }: BotContext): boolean {
  if (type === InteractionType.ApplicationCommand)
    return 'options' in data && data.options?.[0]?.name === 'forget-me';
  if (type !== InteractionType.MessageComponent) return false;
  return (
    data.custom_id === forgetMeButton(words).custom_id ||
    WAY_TO_BE_FORGOTTEN.some(({ action }) => action === actionOf(data.custom_id))
  );
}

/** Answers a user or a server that the host has blocked. They can do nothing but delete their data. */
export function shutOut(
  context: BotContext,
  interaction: APIInteraction,
  blocked: ReadonlySet<string>,
): Promise<unknown> | undefined {
  const { person, reply, words, links } = context;
  const who = blocked.has(person.id) ? 'user' : blocked.has(interaction.guild_id ?? '') && 'server';
  if (!who || asksToBeForgotten(interaction, context)) return undefined;
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return reply.suggest([]);
  return reply.note({
    content: lines(words.blocks.byHost[who], linksLine(words, links)),
    rows: [row(forgetMeButton(words))],
  });
}
