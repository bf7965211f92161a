import { at } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { lay } from '../board.ts';
import { isPlay, type Move, type Play, sameMove } from '../move.ts';
import { goalOf } from '../parts/goal.ts';
import { layoutOf } from '../parts/layout.ts';
import { matchingOf } from '../parts/matching.ts';
import { type Action, gainsOf, type Round } from '../round.ts';
import { effectsOf } from '../rules/index.ts';
import type { Rules } from '../rules.ts';
import { sideOf } from '../sides.ts';
import { adjusted, countEnds, isOut } from './count.ts';
import { endsFor, isBlocked, legalMoves, passOffer, playsOf } from './legal.ts';
import { settle, settleBlock } from './settle.ts';

/** Adds a move to the history, and its points to the score. */
function record(rules: Rules, round: Round, action: Action): Round {
  const scores = [...round.scores];
  for (const { seat, points } of gainsOf(action)) (scores[sideOf(rules, seat)] as number) += points;
  return { ...round, scores, history: [...round.history, action] };
}

/** A seat that is out while the round goes on is skipped. */
function nextTurn(round: Round): Round {
  let turn = round.turn;
  do turn = (turn + 1) % round.hands.length;
  while (at(round.hands, turn).length === 0 && turn !== round.turn);
  return { ...round, turn, draws: 0, again: false };
}

function play(rules: Rules, before: Round, move: Play): Round {
  const seat = before.turn;
  const board = lay(before.board, move);
  const hand = at(before.hands, seat).filter((tile) => tile !== move.tile);
  const hands = before.hands.with(seat, hand);
  const held = hands.map(({ length }) => length);
  const laid = at(board, -1);
  const { train } = laid;
  const marked = train === seat ? before.marked.filter((owner) => owner !== seat) : before.marked;
  const round = record(
    rules,
    { ...before, board, hands, marked, fresh: before.fresh.with(seat, []) },
    // Faster than spreading two objects, and the computer's playouts come through here.
    Object.assign({}, move, countEnds(rules, before, board, held), { seat, train }),
  );
  const again = hand.length > 0 && layoutOf(rules).playsAgain?.(laid);
  return again ? { ...round, draws: 0, again } : nextTurn(round);
}

function draw(before: Round): Round {
  const seat = before.turn;
  const tile = at(before.boneyard, 0);
  return {
    ...before,
    boneyard: before.boneyard.slice(1),
    hands: before.hands.with(seat, [...at(before.hands, seat), tile]),
    fresh: before.fresh.with(seat, [...(before.draws > 0 ? at(before.fresh, seat) : []), tile]),
    draws: before.draws + 1,
    history: [...before.history, { kind: 'draw', seat }],
  };
}

/** Passing at a locked end does not show that a player is without its number. */
function numbersLacked(rules: Rules, round: Round): number[] {
  const { isLocked } = matchingOf(rules);
  const open = endsFor(rules, round).filter((end) => !isLocked?.(end, round.board));
  return [...new Set(open.map((end) => end.number))];
}

function pass(rules: Rules, before: Round): Round {
  const seat = before.turn;
  const by = passOffer(rules, before, seat);
  const stuck = !by;
  const lacking = stuck ? numbersLacked(rules, before) : [];
  const bonuses = effectsOf(rules).flatMap(({ rule, onPass }) =>
    (onPass?.(before) ?? []).map((gain) => ({
      ...gain,
      rule,
      points: adjusted(rules, before, gain, 'pass'),
    })),
  );
  const opensTrain = stuck && layoutOf(rules).hasTrains && !before.marked.includes(seat);
  const round = { ...before, marked: opensTrain ? [...before.marked, seat] : before.marked };
  return nextTurn(
    record(rules, round, {
      kind: 'pass',
      seat,
      lacking,
      ...(by && { by }),
      ...(bonuses.length > 0 && { bonuses }),
    }),
  );
}

/** The last tile of the side that went out first. Others can follow while a rule delays the end. */
function firstOut(rules: Rules, { history }: Round, held: number[]): (Action & Play) | undefined {
  const plays = history.filter(isPlay);
  const lastOf = (side: number): Action | undefined =>
    plays.findLast(({ seat }) => sideOf(rules, seat) === side);
  return plays.find(
    (made) => isOut(rules, made.seat, held) && made === lastOf(sideOf(rules, made.seat)),
  );
}

/** Ends the round if someone is out, if the last move's points won the match, or if it is blocked. */
function settleIfOver(rules: Rules, round: Round, before: Round): Round {
  if (effectsOf(rules).some(({ delaysEnd }) => delaysEnd?.(round))) return round;
  const held = round.hands.map(({ length }) => length);
  const out = held.includes(0) && firstOut(rules, round, held);
  if (out) {
    const last = {
      tile: out.tile,
      ends: endsFor(rules, before).map((end) => end.number),
      sole: playsOf(rules, before, [...round.hands.flat(), ...round.boneyard]).length === 0,
    };
    return settle(
      rules,
      { ...round, turn: out.seat },
      { end: 'domino', finisher: out.seat, last, unawarded: out.bust },
    );
  }
  const winner = gainsOf(at(round.history, -1)).find(({ seat }) =>
    goalOf(rules).winsAt?.(rules, at(round.scores, sideOf(rules, seat))),
  );
  if (winner)
    return settle(rules, round, { end: 'target', finisher: winner.seat, unawarded: true });
  return isBlocked(rules, round) ? settleBlock(rules, round) : round;
}

/** Makes a move that was taken from `legalMoves`. */
export function advance(rules: Rules, before: Round, move: Move): Round {
  const moved = isPlay(move)
    ? play(rules, before, move)
    : move.kind === 'draw'
      ? draw(before)
      : pass(rules, before);
  const round = effectsOf(rules).reduce(
    (after, { afterMove }) => afterMove?.(after, before) ?? after,
    moved,
  );
  return settleIfOver(rules, round, before);
}

export interface IllegalMove {
  readonly reason: 'illegal-move';
}

/** Makes a move from outside the engine, if it is legal. */
export function applyMove(rules: Rules, round: Round, move: Move): Result<Round, IllegalMove> {
  const found = legalMoves(rules, round).find((candidate) => sameMove(candidate, move));
  return found ? ok(advance(rules, round, found)) : refuse({ reason: 'illegal-move' });
}
