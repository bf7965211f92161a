import { createHmac } from 'node:crypto';
import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { at } from '../../base/list.ts';
import { ok } from '../../base/result.ts';
import type { Move, SeatView } from '../../engine/index.ts';
import { distinct, endScoreOf, isPlay, seatView, waysToPlay } from '../../engine/index.ts';
import { asSeated, type Transition } from './refusal.ts';
import { type Pace, seatOf, type Table, type Timer } from './table.ts';
import { COMPUTER_MS } from './timers.ts';

// A player can have their forced moves made for them. A prompt move would tell the others that
// nothing else fitted, so unless that is plain anyway, the turn looks like any other and the move
// comes after a delay that they cannot predict.

export const DISGUISE_MS: Record<Pace, readonly [least: number, most: number]> = {
  fast: [2 * SECOND_MS, 7 * SECOND_MS],
  normal: [3 * SECOND_MS, 15 * SECOND_MS],
  slow: [MINUTE_MS, 45 * MINUTE_MS],
};

export function hasAutoPlay(table: Table, userId: string): boolean {
  const seat = seatOf(table, userId);
  return seat !== undefined && (table.autoPlay ?? []).includes(seat.ticket);
}

export const setAutoPlay = (userId: string, isOn: boolean): Transition =>
  asSeated(userId, (table, seat) => {
    if (hasAutoPlay(table, userId) === isOn) return ok(table);
    const others = (table.autoPlay ?? []).filter((ticket) => ticket !== seat.ticket);
    return ok({ ...table, autoPlay: isOn ? [...others, seat.ticket] : others });
  });

/** The move of a seat that has no choice which changes the game. */
export function forcedMove(view: SeatView): Move | undefined {
  const plays = view.hand.flatMap((tile) => distinct(waysToPlay(view, tile)));
  const isLast = view.hand.length === 1 && !endScoreOf(view.rules).scores;
  const [move, another] = [
    ...(isLast ? plays.slice(0, 1) : plays).map((way) => way.move),
    ...view.moves.filter((other) => !isPlay(other)),
  ];
  return another ? undefined : move;
}

/** Whether anyone who sees this move can tell that it was forced. */
function isPlainlyForced({ rules, board, hand, draws }: SeatView, move: Move): boolean {
  if (!isPlay(move)) return !rules.freeDraw;
  return board.length === 0 || hand.length === 1 || (draws > 0 && !rules.freeDraw);
}

function disguiseMs({ secret, step, setup }: Table): number {
  const [least, most] = DISGUISE_MS[setup.pace];
  const random = createHmac('sha256', secret).update(`forced move ${step}`).digest().readUInt32BE();
  return least + (random % (most - least));
}

/** Sets when the seat on turn has its move made, if it has asked for that and has no choice. */
export function planForcedMove(before: Table, table: Table, timer: Timer, now: number): Table {
  const { match, seats, autoPlay, step } = table;
  const unplanned = { ...table, timer, forcedAt: undefined };
  if (!match || (timer.wait !== 'turn' && timer.wait !== 'lone-turn')) return unplanned;
  const { rules, round } = match;
  if (!autoPlay?.includes(at(seats, round.turn).ticket)) return unplanned;
  if (step === before.step && table.forcedAt !== undefined) return { ...table, timer };

  const view = seatView(rules, round, round.turn);
  const move = forcedMove(view);
  if (!move) return unplanned;
  if (timer.wait === 'turn' && !isPlainlyForced(view, move))
    return { ...unplanned, forcedAt: Math.min(now + disguiseMs(table), timer.dueAt) };
  // The player is not needed, so they are not mentioned before the move is made.
  const forcedAt = Math.min(now + COMPUTER_MS, timer.dueAt);
  const nudgeAt = timer.nudgeAt === null ? null : Math.max(timer.nudgeAt, forcedAt);
  return { ...table, timer: { ...timer, nudgeAt }, forcedAt };
}
