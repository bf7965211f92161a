import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { PARTNER_ANSWER } from '../../table/index.ts';

const tournament = arg.text;
const page = arg.whole;

/** A tournament waits for these, so they are served even when the bot is past its capacity. */
export const ENTRY = declareButtons({
  enter: { tournament },
  partner: { tournament, page },
  /** Its `table` is the tournament. */
  tournamentPair: PARTNER_ANSWER,
  seekPartner: { tournament },
  withdraw: { tournament },
  myTable: { tournament },
  /** `Confirm` also names a phase, and how many were absent in it. */
  begin: {
    tournament,
    sitting: arg.whole,
    phase: arg.text.optional(),
    allowed: arg.whole.optional(),
  },
});

export const TOURNAMENT = declareButtons({
  standings: { tournament, page: page.optional() },
  entrants: { tournament, page },
  tournamentRules: { tournament, page: page.optional() },
  organise: { tournament },
  pause: { tournament },
  resume: { tournament },
  removeEntrant: { tournament, page },
  removeNow: { tournament, user: arg.text },
  callOff: { tournament },
  callOffNow: { tournament },
});
