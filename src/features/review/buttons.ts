import { arg, declareButtons } from '../../platform/discord/buttons.ts';

const table = arg.text;
const page = arg.whole;

export const REVIEW = declareButtons({
  review: { table },
  tip: { table, page },
  reviewMore: { table, page },
  retry: { table, page, tap: arg.text },
});
