import type { CommandContext } from '../src/bot/feature.ts';
import { presetOption, subcommand } from '../src/bot/index.ts';
import type { PresetName } from '../src/engine/index.ts';
import { DEFAULT_SETTINGS, type Preferences, playable, setUp } from '../src/table/model/index.ts';
import { fullRules, refusalText, rulesMessage } from '../src/table/screens/index.ts';

function explain({ words }: CommandContext, preferences: Omit<Preferences, 'level'>): string {
  const setup = setUp({ ...preferences, level: 'normal' }, 0);
  return setup.ok ? fullRules(words, setup.value) : refusalText(words, setup.refusal);
}

/** The game that is named, else this channel's, else the server's default. */
async function rulesText(context: CommandContext, preset?: PresetName): Promise<string> {
  const { tables, settings, words, scopeId, channelId } = context;
  if (preset) return explain(context, { ...DEFAULT_SETTINGS, preset });
  const table = await tables.loadAt(scopeId, channelId);
  return table
    ? fullRules(words, table.setup, table.match?.round.hands.length)
    : explain(context, playable(await settings.load(scopeId)));
}

export const rules = subcommand({
  name: 'rules',
  describe: (words) => words.commands.rules,
  more: { label: (words) => words.home.rules },
  options: { rules: presetOption },
  run: async (context, { rules: preset }) =>
    context.reply.ephemeral(rulesMessage(context.words, await rulesText(context, preset))),
});
