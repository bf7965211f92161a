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
  /** The figure of a draw or a pass: null if the fact is false of them, and unset if unknown. */
  readonly withoutTile?: number | null;
}

const hasTrains = (rules: Rules): boolean => layoutOf(rules).hasTrains === true;
const hasNoWilds = (rules: Rules): boolean => !matchingOf(rules).wild;
const sharesEnds = (rules: Rules): boolean =>
  hasNoWilds(rules) && !matchingOf(rules).isLocked && !hasTrains(rules);

/** The most telling first. */
const CHECKS = {
  winsByBlock: { fact: tiles.winsByBlock, applies: hasNoWilds, withoutTile: null },
  scores: { fact: tiles.pointsScored, beats: (own, other) => own > other, withoutTile: 0 },
  leavesStuck: { fact: numbers.leavesStuck, applies: sharesEnds },
  leavesNoScore: {
    fact: tiles.bestReply,
    applies: hasNoWilds,
    beats: (own, other) => own === 0 && other > 0,
  },
  keepsPrivateEnd: { fact: numbers.keepsPrivateEnd, applies: sharesEnds },
  leavesLacked: { fact: numbers.leavesLacked, applies: sharesEnds },
  freesPartner: { fact: numbers.freesPartner, applies: sharesEnds },
  closesOwnTrain: { fact: tiles.closesOwnTrain, applies: hasTrains, withoutTile: null },
  keepsRun: { fact: tiles.runOnOwnTrain, applies: hasTrains, beats: (own, other) => own > other },
  unloadsDouble: { fact: tiles.unloadsRiskyDouble, applies: hasNoWilds, withoutTile: null },
  answersEveryEnd: { fact: numbers.answersEveryEnd, applies: sharesEnds },
  opensLongSuit: { fact: numbers.opensLongSuit, applies: sharesEnds },
  keepsPartnersNumber: { fact: numbers.keepsPartnersNumber, applies: sharesEnds },
  limitsScore: {
    fact: tiles.bestReply,
    applies: hasNoWilds,
    beats: (own, other) => own > 0 && own < other,
  },
  leavesFewFits: {
    fact: numbers.unseenThatFit,
    applies: sharesEnds,
    beats: (own, other) => own > 0 && own <= other - 2,
  },
  keepsMoreFits: {
    fact: numbers.ownThatFit,
    applies: sharesEnds,
    beats: (own, other) => own > other,
  },
  laysDouble: { fact: tiles.laysDouble, applies: hasNoWilds, withoutTile: null },
  keepsMoreNumbers: { fact: tiles.numbersKept, beats: (own, other) => own > other },
  coversTheirNumber: { fact: numbers.coversTheirNumber, applies: sharesEnds },
  shedsPips: {
    fact: tiles.pipsShed,
    applies: (rules) => blockOf(rules).hasWinner,
    beats: (own, other) => own >= other + 3,
    withoutTile: 0,
  },
} satisfies Record<string, Check>;

export type ReasonKind = keyof typeof CHECKS;
export const REASON_KINDS = Object.keys(CHECKS) as ReasonKind[];

/** A fact about a move that the mover could have checked, with the one figure that it names. */
export interface Reason {
  readonly kind: ReasonKind;
  readonly figure: number;
}

/**
 * A reason that is true of a move and false of all the others, or else of some. A quantity is never
 * named unless each other move has a clearly worse figure or the very same.
 */
export function reasonFor(view: SeatView, move: Move, others: readonly Move[]): Reason | null {
  if (!isPlay(move) || others.length === 0) return null;
  const own = outlookOf(view, move);
  const alternatives = others.map((other) => (isPlay(other) ? outlookOf(view, other) : null));
  let shared: Reason | null = null;
  for (const kind of REASON_KINDS) {
    const { fact, applies, beats, withoutTile }: Check = CHECKS[kind];
    // Once the last tile is down, nothing but its score matters.
    if (applies?.(view.rules) === false || (own.hand.length === 0 && kind !== 'scores')) continue;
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
