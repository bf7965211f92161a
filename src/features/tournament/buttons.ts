import { z } from 'zod';
import { PRESET_NAMES } from '../../engine/index.ts';
import { arg, declareButtons } from '../../platform/discord/buttons.ts';
import { PARTNER_ANSWER } from '../../table/index.ts';
import { FORMATS, KNOCKOUTS } from './model/tournament.ts';

const tournament = arg.text;
const page = arg.whole;

/** A `Draft`. It travels in the ids of its controls, so nothing is stored until it is confirmed. */
export const DRAFT = z
  .object({
    start: arg.whole,
    rules: arg.oneOf(PRESET_NAMES),
    format: arg.oneOf(FORMATS),
    target: arg.whole,
    sittings: arg.whole,
    minutes: arg.whole,
    knockout: arg.whole.pipe(z.literal([0, ...KNOCKOUTS])),
    weekly: z.stringbool(),
  })
  .partial();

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
  /** Without a sitting: the one picked, or else the latest. */
  results: { tournament, sitting: arg.whole.optional(), page: page.optional() },
  /** From one of its tables. */
  aboutTournament: { tournament },
  entrants: { tournament, page },
  tournamentRules: { tournament, page: page.optional() },
  organise: { tournament },
  /** A pick is a setting's name, which opens it, or `name=value`. `menu` keeps the ids distinct. */
  plan: { tournament, menu: arg.whole, ...DRAFT.shape },
  planNow: { tournament, ...DRAFT.shape },
  pause: { tournament },
  resume: { tournament },
  removeEntrant: { tournament, page },
  removeNow: { tournament, user: arg.text },
  callOff: { tournament },
  callOffNow: { tournament },
});
