import { choice, choiceRows, required, saveSettings, setting } from '../../src/bot/index.ts';
import { lines } from '../../src/platform/discord/text.ts';
import { PACES, playable } from '../../src/table/model/index.ts';
import { clockText, lostLine } from '../../src/table/screens/index.ts';

export const clock = setting({
  name: 'clock',
  describe: (words) => words.commands.adminClock,
  label: (words) => words.admin.labels.clock,
  options: { clock: required(choice((words) => words.options.clock, PACES, clockText)) },
  async view({ settings, scopeId, words }, { set }) {
    const saved = await settings.load(scopeId);
    const { pace } = saved;
    const value = clockText(words, pace);
    const rows = choiceRows(
      PACES.map((one) => [words.paces[one], set('clock', one), one === pace]),
    );
    const lost = lostLine(words.houseRules.unplayable, saved, playable(saved));
    return { value, text: lines(words.admin.clock(value), lost), rows };
  },
  save: (context, values) => saveSettings(context, () => ({ pace: values.clock })),
});
