import type { CommandContext } from '../../src/bot/feature.ts';
import { lines, small } from '../../src/platform/discord/text.ts';
import type { Settings } from '../../src/table/model/index.ts';
import { settingsText } from '../../src/table/screens/index.ts';

/** Stores a change to the server's settings, and shows them all. */
export async function save(
  context: CommandContext,
  change: (settings: Settings) => Partial<Settings>,
  note?: string,
): Promise<unknown> {
  const { reply, words, scopeId } = context;
  const settings = await context.settings.change(scopeId, (old) => ({ ...old, ...change(old) }));
  return reply.ephemeral(lines(settingsText(context, settings), note, small(words.admin.saved)));
}
