import type { APIMessageComponentInteraction } from 'discord.js';
import type { Binding } from '../platform/discord/buttons.ts';
import { bind } from '../platform/discord/buttons.ts';
import { CONFIRM } from '../platform/discord/index.ts';
import { recordHandlers } from '../records/index.ts';
import { answerLatePress, answerUnknown, publicWords, TABLE_BINDINGS } from '../table/index.ts';
import type { Words } from '../words/en/index.ts';
import { wordsIn } from '../words/in-chat.ts';
import { blockHandlers } from './blocks/moderating.ts';
import type { BotContext, Feature } from './feature.ts';
import { forgetHandlers } from './forget.ts';
import { homeHandlers } from './home/handlers.ts';
import { switchHandlers } from './invitation-switch.ts';
import { commandHandlers, runNamed } from './options/run.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { statsHandlers } from './stats.ts';
import { voidHandlers } from './void.ts';

const CORE_BINDINGS: readonly Binding<BotContext>[] = [
  ...TABLE_BINDINGS,
  ...recordHandlers,
  ...statsHandlers,
  ...forgetHandlers,
  ...voidHandlers,
  ...blockHandlers,
  ...switchHandlers,
  ...homeHandlers,
  ...settingsHandlers,
  ...commandHandlers,
  ...bind<BotContext, typeof CONFIRM>(CONFIRM, {
    cancel: ({ reply, words }) => reply.note(words.notes.cancelled, 'update'),
  }),
];

/** Every button's handler. No two have the same action. */
export const bindingsOf = (features: readonly Feature[]): Binding<BotContext>[] => [
  ...features.flatMap((feature) =>
    feature.buttons.map(
      (binding): Binding<BotContext> => ({
        ...binding,
        run: (context, args) =>
          binding.run(
            { ...context.within(feature), runCommand: (...call) => runNamed(context, ...call) },
            args,
          ),
      }),
    ),
  ),
  ...CORE_BINDINGS,
];

export async function answerPress(
  context: BotContext,
  interaction: APIMessageComponentInteraction,
  binding: Binding<BotContext> | undefined,
): Promise<unknown> {
  const args = binding?.read(interaction.data.custom_id);
  if (!binding || !args) return answerUnknown(context);
  const isAnswered = !context.hasBot && (await answerLatePress(context, interaction));
  return isAnswered || binding.run(context, args);
}

/**
 * The language of the public buttons that a user is looking at: those of whatever has this `id`, or
 * else of the table here, or of what the user would open.
 */
export async function wordsInView(context: BotContext, id: string | undefined): Promise<Words> {
  const { features, tables, scopeId, channelId } = context;
  const askFeatures = async (id?: string): Promise<string | undefined> => {
    const locales = features.list.map((feature) => feature.localeOf?.(context.within(feature), id));
    return (await Promise.all(locales)).find(Boolean);
  };
  const named = id
    ? ((await tables.load({ scopeId, id }))?.locale ?? (await askFeatures(id)))
    : undefined;
  const locale =
    named ?? (await tables.loadAt(scopeId, channelId))?.locale ?? (await askFeatures());
  return locale ? wordsIn(scopeId, locale) : publicWords(context);
}
