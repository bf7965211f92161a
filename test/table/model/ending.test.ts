import { expect, test } from 'vitest';
import { askToEnd, moderate, playOn } from '../../../src/table/model/ending.ts';
import { join, leave, vanish } from '../../../src/table/model/presence.ts';
import { dealt, LONG, lobby, person, THREE } from './sitting.ts';

test('a match ends unrated when every player asks', () => {
  const game = dealt(LONG);
  game.do(askToEnd('Ana'));
  expect(game.shown().content).toContain(
    'Ana wants to end the match, unrated. Waiting for Ben to agree.',
  );
  game.do(askToEnd('Ben'));
  expect(game.table.ended!.how).toBe('agreed');
  expect(game.results).toEqual({ Ana: null, Ben: null });
});

test.each([askToEnd, moderate])('an idle opponent’s match cannot be cancelled (%#)', (end) => {
  const game = dealt({ house: { set: 9, hand: 20, target: 0 } });
  game.goIdle('Ben');
  game.do(end('Ana'));
  expect(game.table.ended).toBeNull();
  game.playUntil(() => game.table.ended);
  expect(game.results).toEqual({ Ana: 'won', Ben: 'lost' });
});

test('an idle player can return and agree', () => {
  const game = dealt(LONG);
  game.goIdle('Ben');
  game.do(askToEnd('Ana'), askToEnd('Ben'));
  expect(game.table.ended!.how).toBe('agreed');
});

test('a game with computers is not rated, so it does not wait for an idle player', () => {
  const game = dealt({ ...THREE, players: ['Ana', 'Ben', null] });
  game.goIdle('Ben');
  game.do(askToEnd('Ana'));
  expect(game.table.ended!.how).toBe('agreed');
});

test('a moderator has one vote at their own match, even after leaving it, and ends any other', () => {
  const game = dealt(LONG);
  game.do(moderate('Ana'), leave('Ana'));
  expect(game.try(moderate('Ana'))).toBe('has-left');
  expect(game.table.ended).toBeNull();
  game.do(moderate('Mo'));
  expect(game.table.ended!.how).toBe('moderator');

  const open = lobby();
  open.do(moderate('Ben'));
  expect(open.table.ended!.how).toBe('moderator');
});

test.each([leave, vanish])('whoever goes can be claimed against (%#)', (go) => {
  const game = dealt(LONG);
  game.do(go('Ben'), askToEnd('Ana'));
  expect(game.table.ended!.how).toBe('forfeit');
  expect(game.results.Ana).toBe('won');
});

test('a claim waits for an idle player, who is not rated in one that they never agreed to', () => {
  const game = dealt(THREE);
  game.goIdle('Ben');
  game.do(leave('Cleo'), askToEnd('Ana'));
  expect(game.table.ended).toBeNull();
  expect(game.shown().content).toContain('Ana wants to claim the match now. Waiting for Ben');
  game.do(askToEnd('Ben'));
  expect(game.results).toEqual({ Ana: 'tied', Ben: 'tied', Cleo: 'lost' });
});

test('a leaver cannot come back and turn a claim into a cancellation', () => {
  const game = dealt(THREE);
  game.do(leave('Cleo'), askToEnd('Ana'), join(person('Cleo')));
  expect(game.table.endVotes).toEqual([]);
  expect(game.try(askToEnd('Ben', 'forfeit'))).toBe('vote-changed');
});

test('a vote can be withdrawn by its voter, or turned down by another player', () => {
  const game = dealt(THREE);
  game.do(askToEnd('Ana'), askToEnd('Ben'));
  expect(game.shown('Ana').labels).toEqual(expect.arrayContaining(['End match', 'Play on']));
  game.do(playOn('Ana'));
  expect(game.table.endVotes).toEqual(['Ben']);
  expect(game.try(playOn('Mo'))).toBe('not-seated');
  game.do(playOn('Cleo'));
  expect(game.table.endVotes).toEqual([]);
  expect(game.shown().labels).not.toContain('End match');
});

test('a vote lapses once play has gone round the table', () => {
  const game = dealt(LONG);
  game.move();
  game.do(askToEnd('Ana'));
  game.move();
  game.move();
  expect(game.table.endVotes).toEqual(['Ana']);
  game.move();
  game.do(askToEnd('Ben'));
  expect(game.table).toMatchObject({ ended: null, endVotes: ['Ben'] });
});
