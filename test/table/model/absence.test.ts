import { expect, test } from 'vitest';
import { readmit, removeSeat } from '../../../src/table/model/lobby.ts';
import {
  askForNextRound,
  fetchHand,
  join,
  leave,
  lookAtHand,
  vanish,
} from '../../../src/table/model/presence.ts';
import { TURN_MS } from '../../../src/table/model/timers.ts';
import { dealt, LONG, lobby, person } from './sitting.ts';

test('a timeout stays on the hand and the table until that player moves', () => {
  const game = dealt(LONG);
  const { mover } = game;
  game.wait(TURN_MS.normal);
  game.move();
  game.do(fetchHand(mover));
  expect(game.shown(mover).content).toMatch(
    /⏰ While you were away, 1 turn was played for you.\n-# If your time runs out again, a computer/,
  );
  expect(game.shown().content).toContain(`Time ran out on the last turn of ${mover}.`);
  game.wait(TURN_MS.normal / 4);
  expect(game.notices[0]!.content).toContain('If your time runs out again');
  game.move();
  expect(game.shown(mover).content + game.shown().content).not.toMatch(/away|ran out/);
});

test('an idle player is mentioned, and told how to return and that staying away loses', () => {
  const game = dealt(LONG);
  game.goIdle('Ben');
  expect(game.notices).toMatchObject([
    {
      notifies: ['Ben'],
      labels: ['My hand'],
      content: expect.stringMatching(/ran out twice.*you lose/),
    },
  ]);
  expect(game.shown('Ben').content).toMatch(
    /⚠️ A computer is playing your tiles.*I’m back\S* takes them back.$/,
  );
  expect(game.shown('Ben').content).not.toContain('playing for Ben');

  game.move();
  game.tick();
  game.do(join(person('Ben')));
  expect(game.notices).toEqual([]);
  expect(game.shown('Ben').content).toContain('3 turns were played for you');
});

test('a leaver is told the same, and looking at their hand does not bring them back', () => {
  const game = dealt();
  game.do(leave('Ben'), fetchHand('Ben'));
  expect(game.shown('Ben').content).toMatch(/⚠️ You left.*Join.*you lose/);
  expect(game.shown('Ben').labels).toContain('Join');
});

test('`My hand` carries on at a paused table, for a leaver too', () => {
  const game = dealt(LONG);
  game.goIdle('Ana');
  game.do(leave('Ben'), lookAtHand('Ben'));
  expect(game.shown().content).toContain('Press **My hand** to carry on');
  game.do(fetchHand('Ben'));
  expect(game.seat('Ben').presence).toBe('here');
  expect(game.table.timer!.wait).not.toBe('paused');
});

test('`Next round` does not bring a leaver back, and their hand offers `Join` between rounds', () => {
  const game = dealt({ house: { hand: 2 } });
  game.playUntil(() => game.round.result);
  game.do(leave('Ben'));
  expect(game.try(askForNextRound('Ben', 1))).toBe('has-left');
  expect(game.shown('Ben').labels).toContain('Join');
});

test('a removed player is told, and stays out until the host lets them back', () => {
  const game = lobby();
  const { ticket } = game.seat('Ben');
  game.do(removeSeat('Ana', ticket));
  expect(game.notices).toMatchObject([
    { notifies: ['Ben'], content: expect.stringContaining('the host removed you') },
  ]);
  expect(game.try(join(person('Ben')))).toBe('removed');
  expect(game.try(readmit('Ben', ticket))).toBe('not-host');
  game.do(readmit('Ana', ticket), join(person('Ben')));
  expect(game.notices).toEqual([]);
});

test('forgetting a removed player leaves no trace of them', () => {
  const game = lobby();
  game.do(removeSeat('Ana', game.seat('Ben').ticket), vanish('Ben'));
  expect(JSON.stringify(game.table)).not.toMatch(/ben/i);
});
