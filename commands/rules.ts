import type { Context } from '../src/discord/interactions/context.ts';
import { subcommand } from '../src/discord/options/command.ts';
import { presetOption } from '../src/discord/options/game.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { rulesMessage } from '../src/screens/games.ts';
import { refusalText } from '../src/screens/table/refusal.ts';
import { fullRules } from '../src/screens/table/rules.ts';
import { type Preferences, setUp } from '../src/tables/lobby.ts';
import { playable } from '../src/tables/playable.ts';
import { DEFAULT_SETTINGS } from '../src/tables/settings.ts';

function explain({ words }: Context, preferences: Omit<Preferences, 'level'>): string {
  const setup = setUp({ ...preferences, level: 'normal' }, 0);
  return setup.ok ? fullRules(words, setup.value) : refusalText(words, setup.refusal);
}

/** The game that is named, else this channel's, else the server's default. */
async function rulesText(context: Context, preset?: PresetName): Promise<string> {
  const { tables, store, words, scopeId, channelId } = context;
  if (preset) return explain(context, { ...DEFAULT_SETTINGS, preset });
  const table = await tables.loadAt(scopeId, channelId);
  return table
    ? fullRules(words, table.setup, table.match?.round.hands.length)
    : explain(context, playable(await store.settings(scopeId)));
}

export const rules = subcommand({
  name: 'rules',
  describe: (words) => words.commands.rules,
  options: { rules: presetOption },
  run: async (context, { rules: preset }) =>
    context.reply.ephemeral(rulesMessage(context.words, await rulesText(context, preset))),
});
