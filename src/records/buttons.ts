import { PRESET_NAMES } from '../engine/index.ts';
import { arg, declareButtons } from '../platform/discord/buttons.ts';
import { MEASURES, PERIODS } from './model/types.ts';

const preset = arg.oneOf(PRESET_NAMES).optional();
const period = arg.oneOf(PERIODS);
const page = arg.whole;

export const RECORDS = declareButtons({
  leaderboard: {},
  ranks: { preset, period, by: arg.oneOf(MEASURES), page },
  pairs: { preset, period, page },
  versus: { user: arg.text },
  history: { page },
});

export const VOID = declareButtons({ void: { match: arg.text } });

export const STATS = declareButtons({ statsShare: {} });
