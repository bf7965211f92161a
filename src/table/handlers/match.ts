import { nextSlice } from '../../base/slices.ts';
import { about, type Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import { positionAt, replayMessage } from '../../features/watching/screens/replay.ts';
import type { Message } from '../../platform/delivery/message.ts';
import { lines } from '../../platform/discord/text.ts';
import { makeRecord } from '../../records/model/record-file.ts';
import type { MatchRecord } from '../../records/model/types.ts';
import type { Words } from '../../words/en/index.ts';
import { askForRematch } from '../play/rematch.ts';
import { outcomeNote } from '../screens/outcome.ts';
import { rosterOf } from '../screens/roster.ts';
import { sheetText } from '../screens/sheet.ts';

/** A record exists only once its match is over, so none of these can show a live hand. */
export const aboutRecord = (
  handle: (context: Context, record: MatchRecord, args: readonly string[]) => Promise<unknown>,
): Handler =>
  about(async (context, { scopeId, id }, args) => {
    const record = await context.records.match(scopeId, id);
    return record
      ? handle(context, record, args)
      : context.reply.ephemeral(context.words.records.noRecord);
  });

const recordedScores = aboutRecord(({ reply, words }, record) => {
  const roster = rosterOf(words, record.players);
  const sheet = sheetText(words, { ...record, rules: record.setup.rules }, roster);
  return reply.ephemeral(lines(sheet, outcomeNote(words, record, roster.quoted)));
});

const scores = about(async (context, ref) => {
  const { reply, words } = context;
  const table = await context.tables.load(ref);
  if (!table?.match || table.ended) return recordedScores(context, [ref.id]);
  const { rules, sheet, round, previous } = table.match;
  return reply.ephemeral(
    sheetText(
      words,
      { rules, sheet, scores: round.scores, last: round.result ?? previous },
      rosterOf(words, table.seats),
    ),
  );
});

const download = aboutRecord(async ({ reply, words }, record) => {
  const sent = await reply.ephemeral({
    content: words.records.download,
    download: { name: `dominoes-${record.id}.json`, text: makeRecord(record) },
  });
  if (!sent.ok && sent.refusal.kind === 'no-uploads')
    await reply.ephemeral(words.records.noUploads);
});

/** Replaying a round takes milliseconds, which would add up over presses that arrive together. */
async function replayAt(
  words: Words,
  record: MatchRecord,
  round: number,
  move: number,
): Promise<Message> {
  await nextSlice();
  return replayMessage(words, record, positionAt(record, { round, move }));
}

export const matchButtons = {
  scores,
  rematch: aboutRecord((context, record) => askForRematch(context, record, 'here')),
  'thread-rematch': aboutRecord((context, record) => askForRematch(context, record, 'thread')),
  download,
  replay: aboutRecord(async ({ reply, words }, record, [round = 0, move = 0]) =>
    reply.ephemeral(await replayAt(words, record, Number(round), Number(move))),
  ),
  step: aboutRecord(async ({ reply, words }, record, [round, move]) =>
    reply.update(await replayAt(words, record, Number(round), Number(move))),
  ),
};
