import type { Handler } from '../../discord/buttons/handler.ts';
import { aboutRecord } from '../../discord/buttons/match.ts';
import type { Context } from '../../discord/interactions/context.ts';
import type { MatchRecord } from '../../records/types.ts';
import { seatNumber } from '../../tables/table.ts';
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
