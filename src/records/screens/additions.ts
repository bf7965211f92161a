import { button } from '../../platform/discord/components.ts';
import type { ScreenHooks } from '../../table/screens/index.ts';
import { RECORDS } from '../buttons.ts';

export const RECORD_HOOKS: ScreenHooks = {
  resultMore: ({ buttons }, { solo }) => ({
    buttons: [!solo && button(buttons.leaderboard, RECORDS.leaderboard())],
  }),
};
