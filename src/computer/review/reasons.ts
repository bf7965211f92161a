import type { Move, Rules, SeatView } from '../../engine/index.ts';
import { blockOf, isPlay, layoutOf, matchingOf } from '../../engine/index.ts';
import * as numbers from './number-facts.ts';
import { outlookOf } from './outlook.ts';
import * as tiles from './tile-facts.ts';

interface Check {
  readonly fact: numbers.Fact;
  /** Unset: every game. */
  applies?(rules: Rules): boolean;
  /** For a fact that is a quantity: whether one figure is clearly better than another. */
  beats?(figure: number, other: number): boolean;
  /** Whether it is better at all. Used only where the other move is named. */
  edges?(figure: number, other: number): boolean;
  /** The figure of a draw or a pass: null if the fact is false of them, and unset if unknown. */
  readonly withoutTile?: number | null;
}

const hasTrains = (rules: Rules): boolean => layoutOf(rules).hasTrains === true;
const hasNoWilds = (rules: Rules): boolean => !matchingOf(rules).wild;
const sharesEnds = (rules: Rules): boolean => !hasTrains(rules);
/** Besides, any tile that shows an end's number fits it. */
const matchesPlainly = (rules: Rules): boolean =>
  sharesEnds(rules) && hasNoWilds(rules) && !matchingOf(rules).isLocked;

const more = (own: number, other: number): boolean => own > other;
const fewer = (own: number, other: number): boolean => own > 0 && own < other;

/** The most telling first. */
const CHECKS = {
  goesOut: { fact: tiles.goesOut, withoutTile: null },
  winsByBlock: { fact: tiles.winsByBlock, applies: hasNoWilds, withoutTile: null },
  scores: { fact: tiles.pointsScored, beats: more, withoutTile: 0 },
  leavesStuck: { fact: numbers.leavesStuck, applies: matchesPlainly },
  leavesNoScore: {
    fact: tiles.bestReply,
    applies: hasNoWilds,
    beats: (own, other) => own === 0 && other > 0,
  },
  keepsPrivateEnd: { fact: numbers.keepsPrivateEnd, applies: sharesEnds },
  leavesLacked: { fact: numbers.leavesLacked, applies: matchesPlainly },
  freesPartner: { fact: numbers.freesPartner, applies: matchesPlainly },
  closesOwnTrain: { fact: tiles.closesOwnTrain, applies: hasTrains, withoutTile: null },
  keepsRun: { fact: tiles.runOnOwnTrain, applies: hasTrains, beats: more },
  keepsWild: { fact: tiles.wildsKept, beats: more },
  unloadsDouble: { fact: tiles.unloadsRiskyDouble, applies: hasNoWilds, withoutTile: null },
  answersEveryEnd: { fact: numbers.answersEveryEnd, applies: sharesEnds },
  opensLongSuit: { fact: numbers.opensLongSuit, applies: matchesPlainly },
  keepsPartnersNumber: { fact: numbers.keepsPartnersNumber, applies: matchesPlainly },
  limitsScore: {
    fact: tiles.bestReply,
    applies: hasNoWilds,
    beats: fewer,
  },
  leavesFewFits: {
    fact: numbers.unseenThatFit,
    applies: sharesEnds,
    beats: (own, other) => own > 0 && own <= other - 2,
    edges: fewer,
  },
  keepsMoreFits: {
    fact: numbers.ownThatFit,
    applies: sharesEnds,
    beats: more,
  },
  laysDouble: { fact: tiles.laysDouble, applies: hasNoWilds, withoutTile: null },
  keepsMoreNumbers: { fact: tiles.numbersKept, beats: more },
  coversTheirNumber: { fact: numbers.coversTheirNumber, applies: matchesPlainly },
  shedsPips: {
    fact: tiles.pipsShed,
    applies: (rules) => blockOf(rules).hasWinner,
    beats: (own, other) => own >= other + 3,
    edges: more,
    withoutTile: 0,
  },
  usesOpenTrain: { fact: tiles.usesOpenTrain, applies: hasTrains, withoutTile: null },
  canFollow: { fact: numbers.ownThatFollow, applies: sharesEnds, beats: more },
  opensScarce: { fact: numbers.unseenThatFollow, applies: sharesEnds, beats: fewer },
  shedsAwkward: { fact: tiles.unplayedAlike, applies: hasNoWilds, beats: fewer },
} satisfies Record<string, Check>;

export type ReasonKind = keyof typeof CHECKS;
export const REASON_KINDS = Object.keys(CHECKS) as ReasonKind[];

/** Once the last tile is down, nothing else matters. */
const OF_LAST_TILE: readonly ReasonKind[] = ['goesOut', 'scores'];

/** A fact about a move that the mover could have checked, with the one figure that it names. */
export interface Reason {
  readonly kind: ReasonKind;
  readonly figure: number;
}

/**
 * A reason that is true of a move and false of all the others, or else of some. A quantity is never
 * named unless each other move has a clearly worse figure or the very same.
 */
export function reasonFor(
  view: SeatView,
  move: Move,
  others: readonly Move[],
  { isNarrow = false } = {},
): Reason | null {
  if (!isPlay(move) || others.length === 0) return null;
  const own = outlookOf(view, move);
  const alternatives = others.map((other) => (isPlay(other) ? outlookOf(view, other) : null));
  let shared: Reason | null = null;
  for (const kind of REASON_KINDS) {
    const check: Check = CHECKS[kind];
    const { fact, applies, withoutTile } = check;
    if (applies?.(view.rules) === false) continue;
    if (own.hand.length === 0 && !OF_LAST_TILE.includes(kind)) continue;
    const beats = (isNarrow && check.edges) || check.beats;
    const figure = fact(own);
    if (figure === undefined) continue;
    const unbeaten = alternatives
      .map((alternative) => (alternative ? (fact(alternative) ?? null) : withoutTile))
      .filter(
        (other) => !(beats ? typeof other === 'number' && beats(figure, other) : other === null),
      );
    if (unbeaten.length === 0) return { kind, figure };
    const isFair = !beats || unbeaten.every((other) => other === figure);
    if (isFair && unbeaten.length < alternatives.length) shared ??= { kind, figure };
  }
  return shared;
}

/** The same against one move that the reader knows of. Failing all else, the least difference will do. */
export const reasonOver = (view: SeatView, move: Move, other: Move): Reason | null =>
  reasonFor(view, move, [other]) ?? reasonFor(view, move, [other], { isNarrow: true });
