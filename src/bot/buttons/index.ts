import { challengeButtons } from '../../features/challenge/handlers.ts';
import { checkButton } from '../../features/check/press.ts';
import { dailyButtons } from '../../features/daily/play.ts';
import { learnButtons } from '../../features/learn/handlers.ts';
import { queueButtons } from '../../features/queue/handlers.ts';
import { reviewButtons } from '../../features/review/handlers.ts';
import { seasonButtons } from '../../features/seasons/handlers.ts';
import { soloButtons } from '../../features/solo/handlers.ts';
import { entryButtons, tournamentButtons } from '../../features/tournament/handlers.ts';
import { watchingButtons } from '../../features/watching/handlers.ts';
import type { Action } from '../../platform/discord/custom-id.ts';
import { serverButtons } from '../../records/handlers.ts';
import { explainButtons } from '../../table/handlers/explain.ts';
import { gameButtons } from '../../table/handlers/games.ts';
import { handButtons } from '../../table/handlers/hand.ts';
import { houseRuleButtons } from '../../table/handlers/house-rules.ts';
import { matchButtons } from '../../table/handlers/match.ts';
import { tableButtons } from '../../table/handlers/table.ts';
import { forgetButton } from '../forget-button.ts';
import type { Handler } from './handler.ts';

const HANDLERS: Record<Action, Handler> = {
  ...tableButtons,
  ...houseRuleButtons,
  ...handButtons,
  ...soloButtons,
  ...matchButtons,
  ...reviewButtons,
  ...learnButtons,
  ...watchingButtons,
  ...queueButtons,
  ...explainButtons,
  ...gameButtons,
  ...dailyButtons,
  ...serverButtons,
  ...tournamentButtons,
  ...seasonButtons,
  ...challengeButtons,
  check: checkButton,
  'forget-here': forgetButton,
};

export const BUTTONS: ReadonlyMap<string, Handler> = new Map(Object.entries(HANDLERS));

/** The buttons that a game waits for. */
export const PLAY_ACTIONS: ReadonlySet<string> = new Set(
  Object.keys({ ...tableButtons, ...entryButtons, ...handButtons, ...challengeButtons }),
);
