import type { Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { aboutRecord, type NamesTable } from '../../table/index.ts';
import { type MatchRecord, seatNumber } from '../../table/model/index.ts';
import { REVIEW } from './buttons.ts';
import { retryMessage } from './screens/retry.ts';
import { reviewDetails, reviewMessage } from './screens/review.ts';
import type { ReviewSheet } from './screens/review-sheet.ts';
import type { ReviewContext } from './services.ts';

const aboutReview = <Args extends NamesTable>(
  show: (
    context: ReviewContext,
    record: MatchRecord,
    sheet: ReviewSheet,
    args: Args,
  ) => Promise<unknown>,
  { defers = false } = {},
): Handler<ReviewContext, Args> =>
  aboutRecord(async (context, record, args) => {
    const { reply, words, reviews, scopeId } = context;
    const seat = seatNumber({ seats: record.players }, context.person.id);
    if (seat < 0) return reply.ephemeral(words.records.notYours);
    if (defers) await reply.defer();
    const sheet = await reviews.of(scopeId, record, seat);
    return sheet ? show(context, record, sheet, args) : reply.ephemeral(words.records.reviewBusy);
  });

export const reviewHandlers: Binding<ReviewContext>[] = bind(REVIEW, {
  review: aboutReview(
    ({ reply, words, addedTo }, record, sheet) =>
      reply.ephemeral(reviewMessage(words, addedTo, record, sheet, 0)),
    { defers: true },
  ),
  tip: aboutReview(({ reply, words, addedTo }, record, sheet, { page }) =>
    reply.update(reviewMessage(words, addedTo, record, sheet, page)),
  ),
  reviewMore: aboutReview(({ reply, words }, record, sheet, { page }) =>
    reply.update(reviewDetails(words, record, sheet, page)),
  ),
  retry: aboutReview(({ reply, words, addedTo }, record, sheet, { page, tap }) =>
    reply.update(retryMessage(words, addedTo, record, sheet, page, tap)),
  ),
});
