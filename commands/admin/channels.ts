import { refuse } from '../../src/base/result.ts';
import { channel, choiceRows, flag, saveSettings, setting } from '../../src/bot/index.ts';
import { channelMenu } from '../../src/platform/discord/components.ts';
import { small } from '../../src/platform/discord/text.ts';
import { MAX_CHANNELS, type Settings } from '../../src/table/model/index.ts';
import { channelLinks } from '../../src/table/screens/index.ts';

const NAMED = { inPanel: 2, onPage: 10 };

export const channels = setting({
  name: 'channels',
  describe: (words) => words.commands.adminChannels,
  label: (words) => words.admin.labels.channels,
  options: {
    add: channel((words) => words.options.addChannel),
    remove: channel((words) => words.options.removeChannel),
    anywhere: flag((words) => words.options.anywhere),
  },
  async view({ settings, scopeId, words }, { set }) {
    const { admin } = words;
    const { channels: listed } = await settings.load(scopeId);
    const text = admin.channels(channelLinks(words, listed, NAMED.onPage));
    return {
      value: channelLinks(words, listed, NAMED.inPanel).join(', ') || admin.anyChannel,
      text: listed.length > NAMED.inPanel ? small(text) : text,
      rows: [
        channelMenu(set('add'), admin.addChannel),
        ...(listed.length > 0 ? [channelMenu(set('remove'), admin.removeChannel)] : []),
        ...choiceRows([[admin.anyChannel, set('anywhere', true), listed.length === 0]]),
      ],
    };
  },
  async save(context, { add, remove, anywhere }) {
    const revise = (settings: Settings): Pick<Settings, 'channels'> => {
      const kept = anywhere ? [] : settings.channels.filter((id) => id !== remove && id !== add);
      return { channels: add ? [...kept, add] : kept };
    };
    const isFull =
      revise(await context.settings.load(context.scopeId)).channels.length > MAX_CHANNELS;
    return isFull
      ? refuse(context.words.admin.tooManyChannels(MAX_CHANNELS))
      : saveSettings(context, revise);
  },
});
