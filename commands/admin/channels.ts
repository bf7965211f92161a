import { channel, flag, subcommand } from '../../src/bot/index.ts';
import { MAX_CHANNELS, type Settings } from '../../src/table/model/index.ts';
import { save } from './save.ts';

export const channels = subcommand({
  name: 'channels',
  describe: (words) => words.commands.adminChannels,
  options: {
    add: channel((words) => words.options.addChannel),
    remove: channel((words) => words.options.removeChannel),
    anywhere: flag((words) => words.options.anywhere),
  },
  async run(context, { add, remove, anywhere }) {
    const revise = (settings: Settings): Pick<Settings, 'channels'> => {
      const kept = anywhere ? [] : settings.channels.filter((id) => id !== remove && id !== add);
      return { channels: add ? [...kept, add] : kept };
    };
    const isFull =
      revise(await context.settings.load(context.scopeId)).channels.length > MAX_CHANNELS;
    return isFull
      ? context.reply.ephemeral(context.words.admin.tooManyChannels(MAX_CHANNELS))
      : save(context, revise);
  },
});
