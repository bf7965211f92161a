import pLimit from 'p-limit';
import { nextSlice } from '../../base/slices.ts';
import { movesOfSeat } from '../../records/decisions.ts';
import { makeRecord } from '../../records/record-file.ts';
import type { MatchRecord } from '../../records/types.ts';
import { rosterOf } from '../../screens/common/roster.ts';
import { lines } from '../../screens/common/text.ts';
import type { Message } from '../../screens/message.ts';
import { outcomeNote } from '../../screens/records/outcome.ts';
import { positionAt, replayMessage } from '../../screens/records/replay.ts';
import { reviewMessage } from '../../screens/records/review.ts';
import { sheetText } from '../../screens/table/sheet.ts';
import { seatNumber } from '../../tables/table.ts';
import type { Words } from '../../words/en/index.ts';
import type { Context } from '../interactions/context.ts';
import { askForRematch } from '../play/rematch.ts';
import { about, type Handler } from './handler.ts';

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

/** Reviews are prepared one at a time, and past this many in waiting the rest are refused. */
const MAX_WAITING_REVIEWS = 4;
const reviewQueue = pLimit(1);

const review = aboutRecord(async (context, record) => {
  const { reply, words } = context;
  const seat = seatNumber({ seats: record.players }, context.person.id);
  if (seat < 0) return reply.ephemeral(words.records.notYours);
  await reply.defer();
  if (reviewQueue.pendingCount >= MAX_WAITING_REVIEWS)
    return reply.ephemeral(words.records.reviewBusy);
  const moves = await reviewQueue(() => movesOfSeat(record, seat));
  const verdict = await context.thinker.review(moves.decisions);
  return reply.ephemeral(
    verdict ? reviewMessage(words, record, moves, verdict) : words.records.reviewBusy,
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
  review,
  download,
  replay: aboutRecord(async ({ reply, words }, record) =>
    reply.ephemeral(await replayAt(words, record, 0, 0)),
  ),
  step: aboutRecord(async ({ reply, words }, record, [round, move]) =>
    reply.update(await replayAt(words, record, Number(round), Number(move))),
  ),
};
