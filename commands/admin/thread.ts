import { choiceRows, flag, saveSettings, setting } from '../../src/bot/index.ts';

export const thread = setting({
  name: 'thread',
  describe: (words) => words.commands.adminThread,
  label: (words) => words.admin.labels.thread,
  options: { thread: flag((words) => words.options.alwaysThread) },
  async view({ settings, scopeId, words: { admin } }, { set }) {
    const { thread: saved } = await settings.load(scopeId);
    const present = saved === null ? 'auto' : saved ? 'yes' : 'no';
    const ids = { yes: set('thread', true), no: set('thread', false), auto: set() };
    const rows = choiceRows(
      (['yes', 'no', 'auto'] as const).map((one) => [
        admin.threads[one],
        ids[one],
        one === present,
      ]),
    );
    return { value: admin.threads[present], text: admin.thread[present], rows };
  },
  save: (context, values) => saveSettings(context, () => ({ thread: values.thread ?? null })),
});
