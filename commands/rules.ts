import type { CommandContext } from '../src/bot/feature.ts';
import { subcommand } from '../src/bot/options/command.ts';
import { presetOption } from '../src/bot/options/game.ts';
import type { PresetName } from '../src/engine/presets/index.ts';
import { type Preferences, setUp } from '../src/table/model/lobby.ts';
import { playable } from '../src/table/model/playable.ts';
import { DEFAULT_SETTINGS } from '../src/table/model/settings.ts';
import { rulesMessage } from '../src/table/screens/games.ts';
import { refusalText } from '../src/table/screens/refusal.ts';
import { fullRules } from '../src/table/screens/rules.ts';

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
  options: { rules: presetOption },
  run: async (context, { rules: preset }) =>
    context.reply.ephemeral(rulesMessage(context.words, await rulesText(context, preset))),
});
