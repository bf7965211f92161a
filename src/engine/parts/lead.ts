import { isPlay, PASS } from '../move.ts';
import type { Hands, LastRound, Lead } from '../round.ts';
import type { Effects } from '../rules/rule.ts';
import { type Rules, TEAM_SEATS } from '../rules.ts';
import { highFirst, isDouble, makeTile, type Tile } from '../tile.ts';
import type { PublicView } from '../view.ts';
import { layoutOf } from './layout.ts';

/** How a match opens. The holder of the opening tile leads; if nobody holds one, lots decide. */
interface FirstLead {
  /** The tile that must open the round whatever the deal. Players draw in turn until it appears. */
  fixed?(rules: Rules, round: number): Tile;
  /** The tile that must open, given the hands; undefined for a misdeal. */
  chosen?(hands: Hands): Tile | undefined;
}

export interface Start {
  readonly starter: number;
  readonly lead: Lead;
}

/** How a later round opens. */
interface NextLead {
  /** Who leads. Undefined: the round opens as the first did. */
  start(last: LastRound, hands: Hands): Start | undefined;
  readonly forTeams?: true;
  readonly effects?: Effects;
}

/** The set's doubles, one for each round, from the top. */
export const roundDouble = ({ set }: Rules, round: number): Tile =>
  makeTile(set + 1 - round, set + 1 - round);

const asFirst: NextLead = { start: () => undefined };
const winner: NextLead = {
  start: ({ result }) =>
    result?.finisher == null ? undefined : { starter: result.finisher, lead: { by: 'winner' } },
};
/** The winner hands the lead to their partner by passing. */
const pairChooses: NextLead = {
  ...winner,
  forTeams: true,
  effects: {
    mayPass: ({ history, lead }) => history.length === 0 && lead.by === 'winner',
    afterMove: (after) =>
      after.history.length === 1 && after.board.length === 0 && after.lead.by === 'winner'
        ? { ...after, turn: (after.starter + 2) % TEAM_SEATS }
        : after,
  },
};
const winnerUnlessReset: NextLead = {
  start: (last, hands) => (last.result?.reset ? undefined : winner.start(last, hands)),
};
/** Only a double may lead. A player without one passes the lead on. */
const winnerWithDouble: NextLead = {
  ...winner,
  effects: {
    moves(moves, { board }) {
      if (board.length > 0) return moves;
      const doubles = moves.filter((move) => isPlay(move) && isDouble(move.tile));
      return doubles.length > 0 ? doubles : [PASS];
    },
  },
};
const out: NextLead = {
  start: (last, hands) => (last.result?.end === 'domino' ? winner.start(last, hands) : undefined),
};
const rotate: NextLead = {
  start: ({ starter }, hands) => ({
    starter: (starter + 1) % hands.length,
    lead: { by: 'rotate' },
  }),
};

export const LEADS: Record<'lot' | 'highest-double' | 'round-double' | 'double-blank', FirstLead> =
  {
    lot: {},
    'highest-double': { chosen: (hands) => hands.flat().filter(isDouble).sort(highFirst)[0] },
    'round-double': { fixed: roundDouble },
    'double-blank': { fixed: () => '0-0' },
  };

export const NEXT_LEADS = {
  'as-first': asFirst,
  winner,
  rotate,
  'pair-chooses': pairChooses,
  out,
  'winner-unless-reset': winnerUnlessReset,
  'winner-with-double': winnerWithDouble,
};

export const leadOf = ({ lead }: Rules): FirstLead => LEADS[lead];

/** Whether nothing but a double may lead. */
export const leadsDouble = ({ nextLead }: Rules): boolean => nextLead === 'winner-with-double';

/** Whether each round uses up a double, so that the set limits the number of rounds. */
export const hasRoundDouble = (rules: Rules): boolean =>
  rules.lead === 'round-double' || layoutOf(rules).hasTrains === true;

/** The tile that everyone knows must open a round, unless its lead came from the round before. */
export function fixedOpening({ rules, number, lead }: PublicView): Tile | undefined {
  const isFresh = lead.by === 'lot' || lead.by === 'round-double';
  return isFresh ? leadOf(rules).fixed?.(rules, number) : undefined;
}
