import type { Feature } from '../../bot/feature.ts';
import { nothingToForget } from '../../bot/feature.ts';
import { reviewHandlers } from './handlers.ts';
import { Reviews } from './reviews.ts';
import type { ReviewServices } from './services.ts';

export const reviewFeature: Feature<ReviewServices> = {
  services: ({ records, thinker }) => ({ records, reviews: new Reviews(thinker) }),
  buttons: reviewHandlers,
  forget: nothingToForget,
};
