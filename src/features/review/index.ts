import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { button } from '../../platform/discord/components.ts';
import { REVIEW } from './buttons.ts';
import { reviewHandlers } from './handlers.ts';
import { Reviews } from './reviews.ts';
import type { ReviewServices } from './services.ts';

export const reviewFeature: Feature<ReviewServices> = {
  services: ({ table: { addedTo }, records, thinker, clock }) => ({
    records,
    addedTo,
    reviews: new Reviews(thinker, clock),
  }),
  buttons: reviewHandlers,
  stop: ({ reviews }) => reviews.stop(),
  forget: nothingToForget,
  addsTo: {
    match: ({ buttons }, table) => ({
      buttons: [button(buttons.review, REVIEW.review({ table }))],
    }),
  },
};
