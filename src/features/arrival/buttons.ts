import { declareButtons } from '../../platform/discord/buttons.ts';

export const ARRIVAL = declareButtons({ welcomeLanguage: {} });
