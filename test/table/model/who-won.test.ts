import { describe, expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { askToEnd, close } from '../../../src/table/model/ending.ts';
import { deal } from '../../../src/table/model/lobby.ts';
import { viewFor } from '../../../src/table/model/play.ts';
import { fetchHand, join, leave, leaveLobby, vanish } from '../../../src/table/model/presence.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import { AGREEMENT_MS } from '../../../src/table/model/starting.ts';
import { WITHDRAWAL_MS } from '../../../src/table/model/upkeep.ts';
import { whoWon } from '../../../src/table/model/who-won.ts';
import { announcementMessage } from '../../../src/table/screens/announcement.ts';
import { resultMessage } from '../../../src/table/screens/result.ts';
import { en } from '../../../src/words/en/index.ts';
import { addedTo } from '../../support/added-to.ts';
import { dealt, LONG, lobby, type Plan, person, type Sitting, THREE } from './sitting.ts';

const ANA_WINS = { Ana: 'won', Ben: 'lost' };
const unrated = (game: Sitting) => finishedAt(game.table)!.unrated;

/** Drops the seat fields that formats 1 and 2 did not have. */
function asStoredEarlier(game: Sitting) {
  const added = ['goneAt', 'agreedAt', 'mayWithdrawUntil'];
  game.table = JSON.parse(
    JSON.stringify(game.table, (key, value) => (added.includes(key) ? undefined : value)),
  );
}

describe.each<[string, (game: Sitting) => void]>([
  ['has left', (game) => game.do(leave('Ben'))],
  [
    'has left a table of an earlier format',
    (game) => {
      game.do(leave('Ben'));
      asStoredEarlier(game);
    },
  ],
  [
    'is idle while Ana plays on',
    (game) => {
      game.goIdle('Ben');
      game.move();
    },
  ],
])('Ben %s, and loses', (_, go) => {
  test.each<[string, (game: Sitting) => void]>([
    ['she leaves', (game) => game.do(leave('Ana'))],
    ['she puts the phone down', () => {}],
    ['the channel is deleted', (game) => game.do(close('unreachable'))],
    [
      'he returns once she is idle, only to let his time run out',
      (game) => {
        game.goIdle('Ana');
        game.do(fetchHand('Ben'));
      },
    ],
  ])('if %s', (_, next) => {
    const game = dealt(LONG);
    go(game);
    next(game);
    game.wait(HOUR_MS);
    expect(game.results).toEqual(ANA_WINS);
    expect(finishedAt(game.table)).toMatchObject({ ending: 'forfeit', unrated: null });
  });

  test('unless he comes back, and she then leaves first', () => {
    const game = dealt(LONG);
    go(game);
    game.do(join(person('Ben')), leave('Ana'), leave('Ben'));
    expect(game.results).toEqual({ Ana: 'lost', Ben: 'won' });
  });

  test('even if he has his data deleted', () => {
    const game = dealt(LONG);
    go(game);
    game.do(vanish('Ben'), leave('Ana'));
    expect(game.results.Ana).toBe('won');
  });
});

test('if both put the phone down and neither plays on, nobody wins', () => {
  const game = dealt(LONG);
  game.wait(HOUR_MS);
  expect([game.results, unrated(game)]).toEqual([{ Ana: null, Ben: null }, 'unfinished']);
});

test('a table of an earlier format that both had left stays without a winner', () => {
  const game = dealt(LONG);
  game.do(leave('Ben'), leave('Ana'));
  asStoredEarlier(game);
  expect(game.results).toEqual({ Ana: null, Ben: null });
});

describe('a match dealt 25 minutes after someone last pressed', () => {
  function dealtLate(plan: Plan = { house: { target: 0 } }) {
    const game = lobby(plan);
    game.wait(25 * MINUTE_MS);
    game.do(deal('Ben'));
    return game;
  }

  test('does not count for them if they are told and stay away', () => {
    const game = dealtLate();
    expect(viewFor(game.table, 'Ana')).toBeUndefined();
    expect(game.shown('Ana').labels).toEqual(['My hand']);
    expect(game.notices).toMatchObject([{ notifies: ['Ana'], labels: ['My hand'] }]);
    game.playUntil(() => game.table.ended, ['Ana']);
    expect([game.results.Ana, unrated(game)]).toEqual([null, 'no-show']);
  });

  test('is not won against someone who has their data deleted instead', () => {
    const game = dealtLate();
    game.do(vanish('Ana'), askToEnd('Ben'));
    expect(unrated(game)).toBe('unfinished');
  });

  test('costs the other nothing if they give up waiting', () => {
    const game = dealtLate(LONG);
    game.goIdle('Ana');
    game.do(leave('Ben'));
    game.wait(HOUR_MS);
    expect(game.results).toEqual({ Ana: null, Ben: null });
  });

  test('counts once they have looked at their hand', () => {
    const game = dealtLate();
    game.do(fetchHand('Ana'), leave('Ana'), askToEnd('Ben'));
    expect([game.results, unrated(game)]).toEqual([{ Ana: 'lost', Ben: 'won' }, null]);
  });

  test('stays unrated if they come only after a round', () => {
    const game = dealtLate({ house: { rounds: 2 } });
    game.playUntil(() => game.round.result, ['Ana']);
    game.do(fetchHand('Ana'));
    game.playUntil(() => game.table.ended);
    expect(unrated(game)).toBe('no-show');
  });
});

test.each([
  [AGREEMENT_MS - 1, 'lost'],
  [AGREEMENT_MS + 1, null],
])('someone who joined %i ms before the deal and goes has the result %s', (ms, result) => {
  const game = lobby(LONG);
  game.now += ms;
  game.do(deal('Ana'));
  expect(viewFor(game.table, 'Ben') !== undefined).toBe(result !== null);
  game.do(leave('Ben'), askToEnd('Ana'));
  expect(game.results.Ben).toBe(result);
});

test.each<[string, string | null, (game: Sitting) => void]>([
  ['just after the deal', null, (game) => game.wait(100)],
  ['later', 'lost', (game) => game.wait(WITHDRAWAL_MS)],
  ['after `My hand`', 'lost', (game) => game.do(fetchHand('Ben'))],
])('the lobby’s `Leave`, pressed %s, gives the result %s', (_, result, first) => {
  const game = dealt(LONG);
  first(game);
  game.do(leaveLobby('Ben'), askToEnd('Ana'));
  expect(game.results.Ben).toBe(result);
});

test('a duel that ends level is a draw on its result and in its channel', () => {
  const isLevel = ({ round }: Sitting) => round.scores.every((score) => score === 0);
  let game: Sitting;
  let seed = 0;
  do {
    game = dealt({ house: { rounds: 1 }, seed: ++seed });
    game.playUntil(() => game.table.ended);
  } while (!isLevel(game));
  expect(game.results).toEqual({ Ana: 'tied', Ben: 'tied' });
  const finished = finishedAt(game.table)!;
  const players = finished.players.map((player) => ({ ...player, rating: null }));
  const record = { ...finished, players, voided: false, season: 1 };
  expect(resultMessage(en, addedTo, record, null).content).toMatch(/^## It’s a draw/);
  expect(announcementMessage(en, record, '3').content).toMatch(/^It’s a draw/);
});

test.each([
  [
    [5, 5, 0],
    ['won', 'won', 'lost'],
  ],
  [
    [5, 5, 5],
    ['tied', 'tied', 'tied'],
  ],
])('equals share a win only if they have beaten someone: %j', (scores, results) => {
  const game = dealt({ ...THREE, house: { rounds: 1 } });
  game.playUntil(() => game.table.ended);
  const { standings } = whoWon(game.table, { ...game.round, scores }, 'played');
  expect(standings.map((standing) => standing?.result)).toEqual(results);
});
