import type { Handler } from '../../bot/buttons/handler.ts';
import type { Context } from '../../bot/context.ts';
import type { MatchRecord } from '../../records/model/types.ts';
import { aboutRecord } from '../../table/handlers/match.ts';
import { seatNumber } from '../../table/model/table.ts';
import { retryMessage } from './screens/retry.ts';
import { reviewMessage } from './screens/review.ts';
import type { ReviewSheet } from './screens/review-sheet.ts';

const aboutReview = (
  show: (
    context: Context,
    record: MatchRecord,
    sheet: ReviewSheet,
    args: readonly string[],
  ) => Promise<unknown>,
  { defers = false } = {},
): Handler =>
  aboutRecord(async (context, record, args) => {
    const { reply, words, reviews, scopeId } = context;
    const seat = seatNumber({ seats: record.players }, context.person.id);
    if (seat < 0) return reply.ephemeral(words.records.notYours);
    if (defers) await reply.defer();
    const sheet = await reviews.of(scopeId, record, seat);
    return sheet ? show(context, record, sheet, args) : reply.ephemeral(words.records.reviewBusy);
  });

export const reviewButtons = {
  review: aboutReview(
    ({ reply, words }, record, sheet) => reply.ephemeral(reviewMessage(words, record, sheet, 0)),
    { defers: true },
  ),
  tip: aboutReview(({ reply, words }, record, sheet, [page]) =>
    reply.update(reviewMessage(words, record, sheet, Number(page))),
  ),
  retry: aboutReview(({ reply, words }, record, sheet, [page, tap = '']) =>
    reply.update(retryMessage(words, record, sheet, Number(page), tap)),
  ),
};
