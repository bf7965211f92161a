import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { accept, decline, invite } from '../../../src/table/model/held-seats.ts';
import { deal, reconfigure, shuffleTeams, teamsOf } from '../../../src/table/model/lobby.ts';
import { acceptFriend, joinFriend } from '../../../src/table/model/partners.ts';
import { fetchHand, join, leave } from '../../../src/table/model/presence.ts';
import { pressedBy } from '../../../src/table/model/starting.ts';
import { lobby, type Plan, person, type Sitting } from './sitting.ts';

const THREE: Plan = { players: ['Ana', 'Ben', 'Cleo'] };
const sit = (name: string) => join(person(name));
const names = ({ table }: Sitting) => table.seats.map((seat) => seat.person?.id);

describe('a full table', () => {
  test('deals after ten seconds, or on `Deal`', () => {
    const [waited, pressed] = [lobby(THREE), lobby(THREE)];
    for (const game of [waited, pressed]) {
      game.do(sit('Dev'));
      game.wait(10 * SECOND_MS - 1);
      expect(game.shown().content).toContain('The tiles are dealt <t:');
    }
    waited.wait(1);
    pressed.do(deal('Ana'));
    for (const game of [waited, pressed]) expect(game.table.timer?.wait).toBe('turn');
    expect(waited.notices).toEqual([]);
  });

  test('stops counting when someone leaves, and starts again when the game changes', () => {
    const game = lobby(THREE);
    game.do(sit('Dev'), leave('Dev'));
    game.wait(MINUTE_MS);
    game.do(sit('Dev'));
    game.wait(9 * SECOND_MS);
    game.do(reconfigure('Ana', (before) => ({ ...before, pace: 'fast' })));
    game.wait(9 * SECOND_MS);
    expect(game.table.match).toBeNull();
    game.wait(SECOND_MS);
    expect(game.table.match).not.toBeNull();
  });

  test('tells those who waited, until they have looked', () => {
    const game = lobby(THREE);
    game.wait(MINUTE_MS);
    game.do(sit('Dev'));
    game.wait(10 * SECOND_MS);
    expect(game.notices).toMatchObject([{ notifies: THREE.players, labels: ['My hand'] }]);
    game.do(...['Ana', 'Ben', 'Cleo'].map(fetchHand));
    expect(game.notices).toEqual([]);
  });

  function fullAfterSixMinutes(plan = THREE) {
    const game = lobby(plan);
    game.wait(6 * MINUTE_MS);
    game.do(pressedBy('Ben', fetchHand('Ben')), sit('Dev'));
    game.wait(MINUTE_MS);
    return game;
  }

  test('first asks those who have pressed nothing, and deals when they answer', () => {
    const game = fullAfterSixMinutes();
    expect(game.notices).toMatchObject([{ notifies: ['Ana', 'Cleo'], labels: ['Ready', 'Leave'] }]);
    game.do(accept('Ana'));
    expect(game.table.match).toBeNull();
    game.do(accept('Cleo'));
    expect(names(game).map((name) => game.seat(name!).showedUp)).toEqual([true, true, true, true]);
    expect(game.table.match).not.toBeNull();
  });

  test('frees the seat of someone who does not answer', () => {
    const game = fullAfterSixMinutes();
    game.do(accept('Ana'));
    game.wait(2 * MINUTE_MS);
    expect([names(game), game.table.match]).toEqual([['Ana', 'Ben', 'Dev'], null]);
  });

  test('on the slow clock asks nobody again, and mentions each absent player once', () => {
    const game = fullAfterSixMinutes({ ...THREE, pace: 'slow' });
    const told = game.notices.flatMap(({ notifies }) => notifies ?? []);
    expect(told.toSorted()).toEqual([...new Set(['Ana', 'Cleo', game.mover])].sort());
  });
});

test('a host who has looked away is told of enough players once, however often others come and go', () => {
  const game = lobby({ players: ['Ana'] });
  game.wait(MINUTE_MS);
  for (const change of [sit('Ben'), leave('Ben'), sit('Ben')]) {
    game.do(change);
    expect(game.notices).toMatchObject([{ notifies: ['Ana'], labels: ['Deal'] }]);
  }
});

test('a press that changes nothing does not keep a lobby from changing its host', () => {
  const game = lobby(THREE);
  game.wait(4 * MINUTE_MS);
  game.do(pressedBy('Ben', sit('Ben')));
  game.wait(MINUTE_MS);
  expect(game.table.hostId).toBe('Ben');
});

describe('an invitation', () => {
  function invited(guests: string[], plan: Plan = {}) {
    const game = lobby({ players: ['Ana'], ...plan });
    game.do(reconfigure('Ana', (before) => ({ ...before, byInvitation: true })));
    game.do(invite('Ana', guests.map(person)));
    return game;
  }

  test('deals on the last `Accept`, and tells the host', () => {
    const game = invited(['Ben', 'Cleo']);
    game.wait(MINUTE_MS);
    game.do(accept('Ben'), accept('Cleo'));
    expect(game.notices).toMatchObject([
      { content: expect.stringContaining('was accepted'), notifies: ['Ana'], labels: ['My hand'] },
    ]);
  });

  test.each([
    [decline('Ben'), accept('Cleo')],
    [accept('Cleo'), decline('Ben')],
  ])('leaves the deal to the host after a no, in either order (%#)', (...answers) => {
    const game = invited(['Ben', 'Cleo']);
    game.wait(MINUTE_MS);
    game.do(...answers);
    expect(game.notices).toMatchObject([{ notifies: ['Ana'], labels: ['Deal'] }]);
  });

  test.each([
    ['normal', 10 * MINUTE_MS],
    ['slow', DAY_MS],
  ] as const)('that nobody answers closes a %s table', (pace, ms) => {
    const game = invited(['Ben'], { pace });
    game.wait(ms - 1);
    expect(game.table.ended).toBeNull();
    game.wait(1);
    expect(game.shown().content).toContain('No answer came in time');
  });
});

test('two become partners only when both say so, and nobody else can part them', () => {
  const game = lobby({ players: ['Ana'], preset: 'partnership' });
  const teams = () => teamsOf(game.table).map((team) => team.map((seat) => seat.person?.id));
  game.do(joinFriend(person('Ben'), 'Ana'), joinFriend(person('Cleo'), 'Ana'));
  expect(teams()[1]).toEqual(['Ben']);
  game.do(acceptFriend(person('Ana'), 'Ben'));
  for (const change of [
    acceptFriend(person('Ana'), 'Cleo'),
    joinFriend(person('Dev'), 'Ben'),
    shuffleTeams('Ana', () => 0),
  ])
    expect(game.try(change)).toBe('has-partner');
  game.do(acceptFriend(person('Dev'), 'Cleo'));
  expect(teams()).toEqual([
    ['Ana', 'Ben'],
    ['Cleo', 'Dev'],
  ]);
});
