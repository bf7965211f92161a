import { arg, declareButtons } from '../../platform/discord/buttons.ts';

const table = arg.text;
const round = arg.whole;
const move = arg.whole;

export const WATCHING = declareButtons({
  tables: { page: arg.whole },
  tablesJoin: { table },
  replay: { table, round: round.optional(), move: move.optional() },
  /** The tag keeps a message's ids distinct, as Discord requires. */
  step: { table, round, move, tag: arg.text },
  replayMore: { table, round, move },
  replayPlay: { table, round, move },
  replayStop: { table, round, move },
  /** Without a round, the whole match. */
  replayShare: { table, round: round.optional() },
});
