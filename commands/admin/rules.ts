import { refuse } from '../../src/base/result.ts';
import {
  gameView,
  houseIn,
  houseOptions,
  presetOption,
  saveSettings,
  setting,
} from '../../src/bot/index.ts';
import { resolveRules } from '../../src/engine/index.ts';
import { lostLine, refusalText } from '../../src/table/screens/index.ts';

/** Naming a game clears the saved house rules; house rules alone are added to them. */
export const rules = setting({
  name: 'rules',
  describe: (words) => words.commands.adminRules,
  label: (words) => words.admin.labels.game,
  options: { rules: presetOption, ...houseOptions },
  view: async ({ settings, scopeId, words }, ids, part) =>
    gameView(words, await settings.load(scopeId), ids, part),
  async save(context, values) {
    const { settings, words, scopeId } = context;
    const given = houseIn(values);
    if (!given.ok) return refuse(refusalText(words, given.refusal));
    const saved = await settings.load(scopeId);
    const house = { ...(values.rules ? {} : saved.house), ...given.value };
    const game = { preset: values.rules ?? saved.preset, house };
    const resolved = resolveRules(game.preset, game.house);
    return resolved.ok
      ? saveSettings(context, () => game, lostLine(words.houseRules.dropped, saved, game))
      : refuse(refusalText(words, resolved.refusal));
  },
});
