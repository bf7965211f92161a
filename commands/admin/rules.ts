import { houseIn, houseOptions, presetOption, subcommand } from '../../src/bot/index.ts';
import { resolveRules } from '../../src/engine/index.ts';
import { lostLine, refusalText } from '../../src/table/screens/index.ts';
import { save } from './save.ts';

/** Naming a game clears the saved house rules; house rules alone are added to them. */
export const rules = subcommand({
  name: 'rules',
  describe: (words) => words.commands.adminRules,
  options: { rules: presetOption, ...houseOptions },
  async run(context, values) {
    const { settings, reply, words, scopeId } = context;
    const given = houseIn(values);
    if (!given.ok) return reply.ephemeral(refusalText(words, given.refusal));
    const saved = await settings.load(scopeId);
    const house = { ...(values.rules ? {} : saved.house), ...given.value };
    const game = { preset: values.rules ?? saved.preset, house };
    const resolved = resolveRules(game.preset, game.house);
    return resolved.ok
      ? save(context, () => game, lostLine(words.houseRules.dropped, saved, game))
      : reply.ephemeral(refusalText(words, resolved.refusal));
  },
});
