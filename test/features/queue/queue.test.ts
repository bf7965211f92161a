import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { range } from '../../../src/base/list.ts';
import {
  acceptPartner,
  callNext,
  callNextWith,
  leaveLine,
  MAX_PLACES,
  playOn,
} from '../../../src/features/queue/model/calls.ts';
import { queueAt } from '../../../src/features/queue/model/queue.ts';
import { placeMessage } from '../../../src/features/queue/screens/place.ts';
import { askToEnd, close } from '../../../src/table/model/ending.ts';
import { accept } from '../../../src/table/model/held-seats.ts';
import { viewFor } from '../../../src/table/model/play.ts';
import { fetchHand, leave } from '../../../src/table/model/presence.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import { tableView } from '../../../src/table/model/view.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { lobby, person } from '../../table/model/sitting.ts';
import { evening } from './evening.ts';
import '../../support/seed.ts';

const FOUR = { players: ['Ana', 'Ben', 'Cleo', 'Dev'], preset: 'partnership' } as const;
const calls = (name: string) => callNext(person(name));

test('the winner stays until a third win in a row, and then follows the loser to the back', () => {
  const { change, play, seatNext, seated, line, queue, sitting } = evening();
  for (const name of ['Cleo', 'Dev']) change(calls(name));
  let [holder, wins, rises] = ['', 0, 0];
  for (const _ of range(40)) {
    const [players, waited] = [seated(), line()];
    const [winner] = play();
    const loser = players.find((name) => name !== winner);
    expect(seatNext()).toBe(true);
    [holder, wins] = [winner ?? '', winner === holder ? wins + 1 : 1];
    if (winner && wins < 3) {
      expect([seated(), line()]).toEqual([
        [winner, waited[0]],
        [waited[1], loser],
      ]);
      expect(queue().run!.matchIds).toHaveLength(wins);
      continue;
    }
    expect([seated(), queue().run]).toEqual([waited, undefined]);
    holder = '';
    if (!winner) continue;
    expect(line()).toEqual([loser, winner]);
    expect(sitting.shown().content).toContain(`${winner} won 3 in a row`);
    rises++;
  }
  expect(rises).toBeGreaterThan(0);
});

test('in any company everyone has one place, pairs stay whole, and nobody waits for ever', () => {
  const callers = fc.array(fc.boolean(), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(callers, fc.boolean(), fc.nat(999), (areTwo, teams, seed) => {
      const { change, play, seatNext, seated, line, queue, sitting } = evening({
        ...FOUR,
        players: [...FOUR.players],
        preset: teams ? 'partnership' : 'block',
        seed,
      });
      for (const [nth, isPair] of areTwo.entries()) {
        change(calls(`A${nth}`));
        if (!isPair || !teams) continue;
        change(callNextWith(person(`A${nth}`), `B${nth}`));
        change(acceptPartner(person(`B${nth}`), `A${nth}`));
      }
      const everyone = () => [...seated(), ...line().flatMap((one) => one.split('+'))].sort();
      const company = everyone();
      const waiting = new Set(line());
      for (const _ of areTwo) {
        play();
        expect(seatNext()).toBe(true);
        expect(everyone()).toEqual(company);
        // A computer partners a lone player only if all who wait have chosen each other.
        if (seated().length < 4) expect(queue().line.filter(({ agreed }) => !agreed)).toEqual([]);
        for (const entry of waiting) {
          if (line().includes(entry)) continue;
          waiting.delete(entry);
          const [one, other = one] = entry.split('+').map((name) => sitting.seat(name));
          expect(other!.team).toBe(one!.team);
        }
      }
      expect([...waiting]).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

describe('partners', () => {
  function pairsEvening(seed = 1) {
    const night = evening({ ...FOUR, players: [...FOUR.players], preset: 'partnership', seed });
    night.change(callNextWith(person('Eve'), 'Finn'));
    return night;
  }

  test('who chose each other are never parted by lot, however often they lose', () => {
    for (const seed of [1, 2, 3, 4]) {
      const { change, play, seatNext, line, sitting } = pairsEvening(seed);
      change(acceptPartner(person('Finn'), 'Eve'));
      change(calls('Gus'));
      for (let match = 0; match < 8; match++) {
        play();
        expect(seatNext()).toBe(true);
        const team = sitting.seat('Eve')?.team;
        if (team === undefined) expect(line().join()).toMatch(/Eve\+Finn|Finn\+Eve/);
        else expect(sitting.seat('Finn')?.team).toBe(team);
      }
    }
  });

  test('cannot be parted by an older request', () => {
    const { change, line } = pairsEvening();
    change(callNextWith(person('Finn'), 'Gus'));
    change(acceptPartner(person('Gus'), 'Finn'));
    expect(change(acceptPartner(person('Finn'), 'Eve'))).toBe('already-paired');
    expect(line()).toEqual(['Eve', 'Finn+Gus']);
  });

  test('a winner who gets a new partner is asked before the deal', () => {
    const { change, play, seatNext, awaited } = pairsEvening();
    const [stays, goes] = play();
    change(playOn(goes!, false));
    seatNext();
    expect(awaited()).toContain(stays);
  });
});

test('where each plays for themselves, the last-placed gives up the seat', () => {
  const { change, play, seatNext, line, sitting } = evening({
    players: ['Ana', 'Ben', 'Cleo'],
    preset: 'mexican-train',
    house: { set: 6, hand: 3, rounds: 1 },
  });
  change(calls('Dev'));
  play();
  const { scores } = sitting.round;
  const last = sitting.table.seats[scores.indexOf(Math.max(...scores))]!.person!.id;
  seatNext();
  expect(line()).toEqual([last]);
});

test('a caller takes a computer’s seat', () => {
  const { change, play, seatNext, seated, line, sitting } = evening({ players: ['Ana', null] });
  change(calls('Ben'));
  play();
  seatNext();
  expect([seated().sort(), sitting.table.seats.length, line()]).toEqual([['Ana', 'Ben'], 2, []]);
});

test.each([
  ['normal', MINUTE_MS, 1],
  ['slow', DAY_MS, 2],
] as const)('on the %s clock there are %i ms for %i to press Ready', (pace, ms, people) => {
  const { change, play, seatNext, awaited, sitting } = evening({ pace });
  change(calls('Cleo'));
  expect(play()).toHaveLength(1);
  seatNext();
  expect([sitting.table.timer!.dueAt - sitting.now, awaited().length]).toEqual([ms, people]);
});

describe('a winner who is dealt in without being asked', () => {
  function dealtIn() {
    const one = evening({ house: { hand: 7, target: 0, rounds: 1 } });
    one.change(calls('Cleo'));
    const [winner] = one.play() as [string];
    one.seatNext();
    one.sitting.do(accept('Cleo'));
    return { sitting: one.sitting, winner };
  }

  test('loses nothing by having gone', () => {
    const { sitting, winner } = dealtIn();
    sitting.playUntil(() => sitting.table.ended, [winner]);
    expect([finishedAt(sitting.table)!.unrated, sitting.results[winner]]).toEqual([
      'no-show',
      null,
    ]);
  });

  test('sees no tiles until they ask for their hand', () => {
    const { sitting, winner } = dealtIn();
    expect(viewFor(sitting.table, winner)).toBeUndefined();
    expect(sitting.shown(winner).labels).toEqual(['My hand']);
    sitting.do(fetchHand(winner));
    expect(viewFor(sitting.table, winner)?.hand).toHaveLength(7);
  });

  test.each([false, true])(
    'loses by leaving after asking for their hand (was idle: %s)',
    (wasIdle) => {
      const { sitting, winner } = dealtIn();
      if (wasIdle) sitting.goIdle(winner);
      sitting.do(fetchHand(winner), leave(winner), askToEnd('Cleo'));
      expect(sitting.results[winner]).toBe('lost');
    },
  );

  test('cannot keep the others at the table by having gone', () => {
    const { sitting, winner } = dealtIn();
    sitting.goIdle(winner);
    sitting.do(askToEnd('Cleo'));
    expect(sitting.table.ended?.how).toBe('agreed');
  });

  test.each([
    [false, null],
    [true, 'lost'],
  ])('and leaves (has moved: %s) has the result %s', (hasMoved, result) => {
    const { sitting, winner } = dealtIn();
    sitting.playUntil(() => sitting.mover === winner);
    if (hasMoved) {
      sitting.do(fetchHand(winner));
      sitting.move();
    }
    sitting.do(leave(winner), askToEnd('Cleo'));
    expect(sitting.results[winner]).toBe(result);
  });
});

test('if another table took the channel first, the line waits for that', () => {
  const { change, sitting, seatNext, line, seated } = evening();
  change(calls('Cleo'));
  sitting.do(close('agreed'));
  seatNext(lobby({ players: ['Dev'] }).table);
  expect([seated(), line()]).toEqual([['Dev'], ['Cleo']]);
});

test('a tournament’s table has no line, and no button for one', () => {
  const booking = { readyMs: MINUTE_MS, absent: 'replaced', fixture: { footer: '' } } as const;
  const sitting = lobby({ booking });
  expect(sitting.shown().labels).toEqual(['My hand', 'Tournament', 'More']);
  expect(calls('Cleo')({ line: [] }, sitting.table)).toMatchObject({
    refusal: { reason: 'no-queue-here' },
  });
});

test('what a line refuses', () => {
  const { change, line } = evening({ ...FOUR, players: [...FOUR.players] });
  const eve = person('Eve');
  expect(change(callNextWith(eve, 'Eve'))).toBe('own-partner');
  expect(change(callNextWith(eve, 'Ana'))).toBe('partner-seated');
  expect(evening().change(callNextWith(eve, 'Finn'))).toBe('no-pairs');
  change(callNextWith(eve, 'Finn'));
  expect(change(acceptPartner(person('Gus'), 'Eve'))).toBe('not-asked');
  change(acceptPartner(person('Finn'), 'Eve'));
  expect(change(callNextWith(person('Gus'), 'Finn'))).toBe('already-paired');
  change(leaveLine('Eve'));
  expect(line()).toEqual(['Finn']);
  for (const nth of range(MAX_PLACES - 1)) expect(change(calls(`${nth}`))).toBeUndefined();
  expect(change(calls('Gus'))).toBe('line-full');
});

test('a full line of pairs with long names fits a message in every language', () => {
  const { change, play, seatNext, sitting } = evening({ ...FOUR, players: [...FOUR.players] });
  const named = (id: string) => ({ id, name: '*'.repeat(32), username: `${id}${'_'.repeat(28)}` });
  for (const nth of range(MAX_PLACES)) {
    change(callNextWith(named(`a${nth}`), `b${nth}`));
    change(acceptPartner(named(`b${nth}`), `a${nth}`));
  }
  play();
  seatNext();
  expect(queueAt(sitting.table)!.line).toHaveLength(MAX_PLACES);
  for (const words of LANGUAGES)
    expect(placeMessage(words, tableView(sitting.table), 'a9').content.length).toBeLessThan(2000);
});
