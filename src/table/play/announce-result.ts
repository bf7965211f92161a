import type { PostKind } from '../../platform/delivery/index.ts';
import type { ServerChannels } from '../../platform/discord/index.ts';
import { wordsFor } from '../../words/languages.ts';
import { announcementMessage } from '../screens/announcement.ts';
import type { TableServices } from '../services.ts';

/** Tells a channel the result from one of its threads. The names come from the match's record. */
export const resultPost = ({ records }: TableServices, channels: ServerChannels): PostKind => ({
  concurrency: 4,
  async compose({ scopeId, id }, { channelId, locale, about: threadId }) {
    if (channels.isForum(scopeId, channelId)) return null;
    const record = await records.match(scopeId, id);
    return record && threadId ? announcementMessage(wordsFor(locale), record, threadId) : null;
  },
});
