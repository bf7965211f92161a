import { about, type Handler } from '../../bot/buttons/handler.ts';
import { channelLink } from '../../platform/discord/text.ts';
import { aboutRecord } from '../../table/handlers/match.ts';
import { join } from '../../table/model/presence.ts';
import { act } from '../../table/play/actions.ts';
import { publicWords } from '../../table/play/public-words.ts';
import { liveTables } from './live-tables.ts';
import type { Cursor } from './screens/replay.ts';

const cursorOf = ([round, move]: readonly string[]): Cursor => ({
  round: Number(round),
  move: Number(move),
});

const turnPage: Handler = async (context, [page]) =>
  context.reply.update(await liveTables(context, Number(page)));

const joinFromList = about((context, ref) =>
  act(context, ref, join(context.person), (replies) =>
    replies.table.channelId === context.channelId
      ? replies.postHand()
      : context.reply.ephemeral(
          context.words.table.threads.yourTable(channelLink(replies.table.channelId)),
        ),
  ),
);

const share = aboutRecord(async (context, record, [round]) => {
  return context.replaySharer.share(context, {
    record,
    round: record.log[Number(round)] && Number(round),
    words: await publicWords(context),
  });
});

export const watchingButtons = {
  tables: turnPage,
  'tables-join': joinFromList,
  'replay-play': aboutRecord((context, record, args) =>
    context.replayPlayer.play(context, record, cursorOf(args)),
  ),
  'replay-stop': aboutRecord((context, record, args) =>
    context.replayPlayer.stop(context, record, cursorOf(args)),
  ),
  'replay-share': share,
};
