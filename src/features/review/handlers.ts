import type { Message } from '../../platform/delivery/index.ts';
import type { Binding, Handler } from '../../platform/discord/buttons.ts';
import { bind } from '../../platform/discord/buttons.ts';
import { aboutRecord, type NamesTable } from '../../table/index.ts';
import { type MatchRecord, seatNumber } from '../../table/model/index.ts';
import { REVIEW } from './buttons.ts';
import { LONGEST_WAIT_MINUTES } from './reviews.ts';
import { retryMessage } from './screens/retry.ts';
import { reviewDetails, reviewMessage } from './screens/review.ts';
import type { ReviewSheet } from './screens/review-sheet.ts';
import type { ReviewContext } from './services.ts';

/** A review opens in a new message, as does a page of one that has to wait its turn again. */
const aboutReview = <Args extends NamesTable>(
  show: (context: ReviewContext, record: MatchRecord, sheet: ReviewSheet, args: Args) => Message,
  { opens = false } = {},
): Handler<ReviewContext, Args> =>
  aboutRecord(async (context, record, args) => {
    const { reply, words, reviews, scopeId, person } = context;
    const seat = seatNumber({ seats: record.players }, person.id);
    if (seat < 0) return reply.ephemeral(words.records.notYours);
    const { ahead, sheet: making } = reviews.ask(scopeId, record, seat, person.id);
    const telling =
      ahead > 0
        ? reply.sayWaiting(words.records.reviewWaits(ahead, LONGEST_WAIT_MINUTES))
        : opens && reply.defer();
    const [sheet] = await Promise.all([making, telling]);
    if (!sheet) return reply.ephemeral(words.records.reviewBusy);
    const message = show(context, record, sheet, args);
    await (telling ? reply.ephemeral(message) : reply.update(message));
    if (!opens || !sheet.accuracy) return undefined;
    const match = { id: record.id, accuracy: sheet.accuracy.percent, judged: sheet.judged };
    return context.records.noteReview(scopeId, person.id, match);
  });

export const reviewHandlers: Binding<ReviewContext>[] = bind(REVIEW, {
  review: aboutReview(
    ({ words, addedTo }, record, sheet) => reviewMessage(words, addedTo, record, sheet, 0),
    { opens: true },
  ),
  tip: aboutReview(({ words, addedTo }, record, sheet, { page }) =>
    reviewMessage(words, addedTo, record, sheet, page),
  ),
  reviewMore: aboutReview(({ words }, record, sheet, { page }) =>
    reviewDetails(words, record, sheet, page),
  ),
  retry: aboutReview(({ words, addedTo }, record, sheet, { page, tap }) =>
    retryMessage(words, addedTo, record, sheet, page, tap),
  ),
});
