import { choiceRows, clockOption, required, saveSettings, setting } from '../../src/bot/index.ts';
import { PACES } from '../../src/table/model/index.ts';
import { clockText } from '../../src/table/screens/index.ts';

export const clock = setting({
  name: 'clock',
  describe: (words) => words.commands.adminClock,
  label: (words) => words.admin.labels.clock,
  options: { clock: required(clockOption) },
  async view({ settings, scopeId, words }, { set }) {
    const { pace } = await settings.load(scopeId);
    const value = clockText(words, pace);
    const rows = choiceRows(
      PACES.map((one) => [words.paces[one], set('clock', one), one === pace]),
    );
    return { value, text: words.admin.clock(value), rows };
  },
  save: (context, values) => saveSettings(context, () => ({ pace: values.clock })),
});
