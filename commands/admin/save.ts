import type { Context } from '../../src/discord/interactions/context.ts';
import { lines, small } from '../../src/screens/common/text.ts';
import { settingsText } from '../../src/screens/settings.ts';
import type { Settings } from '../../src/tables/settings.ts';

/** Stores a change to the server's settings, and shows them all. */
export async function save(
  context: Context,
  change: (settings: Settings) => Partial<Settings>,
  note?: string,
): Promise<unknown> {
  const { store, reply, words, scopeId } = context;
  const settings = await store.changeSettings(scopeId, (old) => ({ ...old, ...change(old) }));
  return reply.ephemeral(lines(settingsText(context, settings), note, small(words.admin.saved)));
}
