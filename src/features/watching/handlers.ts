import { nextSlice } from '../../base/slices.ts';
import type { Message } from '../../platform/delivery/message.ts';
import type { ArgsOf, Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { channelLink } from '../../platform/discord/text.ts';
import type { NamesTable } from '../../table/handlers/about.ts';
import { aboutRecord, aboutTable } from '../../table/handlers/about.ts';
import { join } from '../../table/model/presence.ts';
import type { MatchRecord } from '../../table/model/record.ts';
import { act } from '../../table/play/actions.ts';
import { publicWords } from '../../table/play/public-words.ts';
import type { Words } from '../../words/en/index.ts';
import { WATCHING } from './buttons.ts';
import { liveTables } from './live-tables.ts';
import type { Cursor } from './screens/replay.ts';
import { positionAt, replayMessage } from './screens/replay.ts';
import type { WatchingContext } from './services.ts';

/** Replaying a round takes milliseconds, which would add up over presses that arrive together. */
async function replayAt(words: Words, record: MatchRecord, cursor: Cursor): Promise<Message> {
  await nextSlice();
  return replayMessage(words, record, positionAt(record, cursor));
}

const joinFromList: Handler<WatchingContext, NamesTable> = aboutTable((context, ref) =>
  act(context, ref, join(context.person), (replies) =>
    replies.table.channelId === context.channelId
      ? replies.postHand()
      : context.reply.ephemeral(
          context.words.table.threads.yourTable(channelLink(replies.table.channelId)),
        ),
  ),
);

const share: Handler<WatchingContext, ArgsOf<typeof WATCHING.replayShare>> = aboutRecord(
  async (context, record, { round }) => {
    return context.replaySharer.share(context, {
      record,
      round: round !== undefined && record.log[round] ? round : undefined,
      words: await publicWords(context),
    });
  },
);

export const watchingHandlers: Binding<WatchingContext>[] = bind(WATCHING, {
  tables: async (context, { page }) => context.reply.update(await liveTables(context, page)),
  replay: aboutRecord(async ({ reply, words }, record, { round = 0, move = 0 }) =>
    reply.ephemeral(await replayAt(words, record, { round, move })),
  ),
  step: aboutRecord(async ({ reply, words }, record, cursor) =>
    reply.update(await replayAt(words, record, cursor)),
  ),
  tablesJoin: joinFromList,
  replayPlay: aboutRecord((context, record, cursor) =>
    context.replayPlayer.play(context, record, cursor),
  ),
  replayStop: aboutRecord((context, record, cursor) =>
    context.replayPlayer.stop(context, record, cursor),
  ),
  replayShare: share,
});
