import { ok, type Result } from '../../base/result.ts';
import type { Message } from '../../platform/delivery/index.ts';
import { answerPrivately } from '../../platform/discord/index.ts';
import { lines, small } from '../../platform/discord/text.ts';
import type { Settings } from '../../table/model/index.ts';
import type { BotContext, CommandContext } from '../feature.ts';
import type { Options, Panel, Subcommand, Values } from '../options/command.ts';
import { settingPage } from './screens.ts';

/** A note on what was stored, or else the reason why nothing was, or a question to answer first. */
export type Saved = Result<string | undefined, string | Message>;

interface Setting<O extends Options> extends Omit<Subcommand<O>, 'run' | 'panel'>, Panel<O> {
  save(context: BotContext, values: Values<O>): Promise<Saved>;
}

/**
 * Declares a server's setting: a subcommand of `/domino-admin`, and a line and a page of its
 * panel. The page's controls run the subcommand, so both are checked and saved alike.
 */
export function setting<O extends Options>({
  label,
  view,
  save,
  ...command
}: Setting<O>): Subcommand<O> {
  const panel = { label, view };
  return {
    ...command,
    panel,
    async run(context, values) {
      const saved = await save(context, values);
      const refusal = saved.ok ? undefined : saved.refusal;
      if (typeof refusal === 'object') return answerPrivately(context, refusal);
      if (refusal && !context.messageId) return context.reply.ephemeral(refusal);
      const page = await settingPage(context, command.name, panel, { refusal });
      return answerPrivately(context, {
        ...page,
        content: lines(page.content, saved.ok && saved.value),
      });
    },
  };
}

/** Stores a change to the settings of new tables. */
export async function saveSettings(
  { settings, scopeId, words }: CommandContext,
  change: (settings: Settings) => Partial<Settings>,
  note?: string,
): Promise<Saved> {
  await settings.change(scopeId, (old) => ({ ...old, ...change(old) }));
  return ok(lines(note, small(words.admin.saved)));
}
