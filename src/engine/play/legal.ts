import { at, range } from '../../base/list.ts';
import { type End, playAt } from '../board.ts';
import { DRAW, type Move, PASS, type Play } from '../move.ts';
import { layoutOf } from '../parts/layout.ts';
import { matchingOf } from '../parts/matching.ts';
import type { Position, Round } from '../round.ts';
import { effectsOf, type RuleName } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import type { Tile } from '../tile.ts';

const boneyardIsOpen = (rules: Rules, round: Round): boolean =>
  rules.draws !== 0 && round.boneyard.length > rules.reserve;

/** Those of the board's ends at which a seat may play now. */
export function endsOpenTo(
  rules: Rules,
  position: Position,
  all: readonly End[],
  seat: number,
): readonly End[] {
  const layout = layoutOf(rules);
  const due = layout.due?.(rules, position, all) ?? [];
  return effectsOf(rules).reduce<readonly End[]>(
    (open, effects) => effects.ends?.(open, all, position, seat) ?? open,
    due.length > 0 ? due : all.filter((end) => layout.mayUse?.(position, end, seat) ?? true),
  );
}

export const endsFor = (rules: Rules, round: Round): readonly End[] =>
  endsOpenTo(rules, round, layoutOf(rules).ends(round.board, round.hands.length), round.turn);

export function playsOf(rules: Rules, round: Round, tiles: readonly Tile[]): Play[] {
  const { board, opening } = round;
  if (board.length === 0) {
    return tiles
      .filter((tile) => tile === (opening ?? tile))
      .map((tile) => ({ kind: 'play', tile, against: null }));
  }
  const ends = endsFor(rules, round);
  const matching = matchingOf(rules);
  const plays: Play[] = [];
  for (const tile of tiles) {
    for (const end of ends) {
      for (const joint of matching.joints(tile, end, board))
        plays.push(playAt(board, end, tile, joint));
    }
  }
  return plays;
}

/** The rule that lets a seat pass by choice now, if any. */
export const passOffer = (rules: Rules, position: Position, seat: number): RuleName | undefined =>
  effectsOf(rules).find(({ mayPass }) => mayPass?.(position, seat))?.rule;

/** The one definition of legality: a move is legal when it is in this list. */
export function legalMoves(rules: Rules, round: Round): Move[] {
  if (round.result) return [];
  const plays = playsOf(rules, round, at(round.hands, round.turn));
  if (passOffer(rules, round, round.turn)) return [...plays, PASS];
  const canDraw =
    boneyardIsOpen(rules, round) && (rules.draws === 'unlimited' || round.draws < rules.draws);
  const byChoice = canDraw && rules.freeDraw && round.board.length > 0 ? [DRAW] : [];
  return effectsOf(rules).reduce<Move[]>(
    (moves, effects) => effects.moves?.(moves, round) ?? moves,
    plays.length === 0 ? [canDraw ? DRAW : PASS] : [...plays, ...byChoice],
  );
}

/** Nobody can draw, and nobody can play even once the turn has ended and every train is open. */
export function isBlocked(rules: Rules, round: Round): boolean {
  if (boneyardIsOpen(rules, round)) return false;
  const allOpen = { ...round, again: false, marked: range(round.hands.length) };
  return round.hands.every((hand) => playsOf(rules, allOpen, hand).length === 0);
}
