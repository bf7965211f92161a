import { describe, expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { askToEnd } from '../../../src/table/model/ending.ts';
import { accept, decline } from '../../../src/table/model/held-seats.ts';
import { deal, removeSeat } from '../../../src/table/model/lobby.ts';
import { drawTile, playTile } from '../../../src/table/model/play.ts';
import { fetchHand, join, leave } from '../../../src/table/model/presence.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import { en } from '../../../src/words/en/index.ts';
import { LONG, lobby, person, Sitting } from './sitting.ts';

const rematchOf = (...players: (string | null)[]) =>
  new Sitting({ players, rematch: { of: 'old' } });

test('the others are asked, and the last to accept deals', () => {
  const game = rematchOf('Ana', 'Ben', 'Cleo');
  expect(game.shown()).toMatchObject({
    notifies: ['Ben', 'Cleo'],
    labels: ['Accept', 'Decline', en.invitationSwitch.turnOff],
  });
  expect(game.notices).toEqual([]);
  expect(game.try(deal('Ana'))).toBe('not-accepted');
  expect(game.try(accept('Mo'))).toBe('not-invited');
  game.do(accept('Ben'), fetchHand('Cleo'));
  expect(game.shown().content).toMatch(/^<@Cleo>: Ana asks for a rematch/);
  game.do(join(person('Cleo')));
  expect(game.round.hands).toHaveLength(3);
  expect(game.notices).toEqual([]);
});

test('against computers it is dealt at once', () => {
  expect(rematchOf('Ana', null, null).round.hands).toHaveLength(3);
});

test('once someone declines or is removed, the host decides whether to deal', () => {
  const game = rematchOf('Ana', 'Ben', 'Cleo', 'Dev');
  game.do(decline('Cleo'), removeSeat('Ana', game.seat('Dev').ticket), accept('Ben'));
  expect(game.table.match).toBeNull();
  expect(game.notices).toEqual([]);
  game.do(deal('Ana'));
  expect(game.round.hands).toHaveLength(2);
});

test('someone who never answers does not become host, and has no result', () => {
  const game = rematchOf('Ana', 'Ben');
  game.wait(6 * MINUTE_MS);
  expect(game.table.hostId).toBe('Ana');
  game.wait(HOUR_MS);
  expect(game.table.ended!.how).toBe('abandoned');
  expect(finishedAt(game.table)).toBeUndefined();
});

test('it closes when the one who asked leaves', () => {
  const game = rematchOf('Ana', 'Ben');
  game.do(leave('Ana'));
  expect(game.table.ended!.how).toBe('abandoned');
});

describe('a match that was dealt to someone who had not come', () => {
  function dealtToAbsentBen(plan = LONG) {
    const game = lobby(plan);
    game.now += 6 * MINUTE_MS;
    game.do(deal('Ana'));
    if (game.mover === 'Ana') game.move();
    return game;
  }

  test('no refusal and no screen tells them their tiles', () => {
    const game = dealtToAbsentBen();
    const ben = { userId: 'Ben' };
    const tiles = game.round.hands.flat();
    const reasons = [...tiles.map((tile) => playTile(ben, tile, 'zz')), drawTile(ben)].map((move) =>
      game.try(move),
    );
    expect(new Set(reasons)).toEqual(new Set(['not-shown-up']));
    expect(game.shown('Ben').labels).toEqual(['My hand']);
  });

  test('looking commits them, even after leaving', () => {
    const game = dealtToAbsentBen();
    game.do(leave('Ben'), fetchHand('Ben'), askToEnd('Ana'));
    expect(finishedAt(game.table)!.unrated).toBeNull();
    expect(game.results).toEqual({ Ana: 'won', Ben: 'lost' });
  });

  test('if they never come it is unrated, and no loss of theirs', () => {
    const game = dealtToAbsentBen({ house: { target: 0 } });
    game.playUntil(() => game.table.ended, ['Ben']);
    expect(finishedAt(game.table)!.unrated).toBe('no-show');
    expect(game.results.Ben).toBeNull();
  });
});
