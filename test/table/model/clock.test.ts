import { expect, test } from 'vitest';
import { fetchHand, join, leave } from '../../../src/table/model/presence.ts';
import { COMPUTER_MS, TURN_MS } from '../../../src/table/model/timers.ts';
import { dealt, LONG, person } from './sitting.ts';

test('leaving and joining again, however often, does not move the deadline', () => {
  const game = dealt(LONG);
  const { mover, now: start } = game;
  while (game.round.board.length === 0 && game.now < start + 2 * TURN_MS.normal) {
    game.do(leave(mover));
    game.wait(COMPUTER_MS - 100);
    game.do(join(person(mover)));
    expect(game.table.timer!.dueAt).toBe(start + TURN_MS.normal);
    game.wait(100);
  }
  expect(game.now - start).toBe(TURN_MS.normal);
  expect(game.seat(mover).timeouts).toBe(1);
});

test('a player who returns to their turn is not mentioned a second time', () => {
  const game = dealt(LONG);
  game.wait(TURN_MS.normal / 2);
  game.do(leave(game.mover), join(person(game.mover)));
  expect(game.table.timer!.nudgeAt).toBeNull();
});

test('the clock stands still while the table is paused, and time used stays used', () => {
  const game = dealt(LONG);
  const { mover, waiter } = game;
  game.goIdle(waiter);
  game.playUntil(() => game.mover === mover, [waiter]);
  game.wait(100_000);
  game.do(leave(mover));
  game.wait(3 * TURN_MS.normal);
  game.do(fetchHand(mover));
  expect(game.table.timer!.dueAt - game.now).toBe(TURN_MS.normal - 100_000);
});

test('only a move clears a timeout: joining, leaving and looking do not', () => {
  const game = dealt(LONG);
  const { mover } = game;
  game.wait(TURN_MS.normal);
  game.do(join(person(mover)), leave(mover), join(person(mover)), fetchHand(mover));
  game.move();
  game.wait(TURN_MS.normal);
  expect(game.seat(mover).presence).toBe('idle');

  game.do(fetchHand(mover));
  game.move();
  game.move();
  expect(game.seat(mover)).toMatchObject({ presence: 'here', timeouts: 0, missed: 0 });
});
