import { expect, test } from 'vitest';
import { ok } from '../../../src/base/result.ts';
import { sideOf, sidesOf } from '../../../src/engine/sides.ts';
import { ifConfirmed } from '../../../src/table/model/closing.ts';
import { askToEnd, close, playOn } from '../../../src/table/model/ending.ts';
import { join, leave, moved } from '../../../src/table/model/presence.ts';
import { finishedAt } from '../../../src/table/model/record.ts';
import type { Transition } from '../../../src/table/model/refusal.ts';
import {
  humansAt,
  presentAt,
  seatOf,
  type Table,
  withSeat,
} from '../../../src/table/model/table.ts';
import { upkeep } from '../../../src/table/model/upkeep.ts';
import { closingQuestion } from '../../../src/table/screens/closing.ts';
import { stakeText } from '../../../src/table/screens/own-seat.ts';
import { resultMessage } from '../../../src/table/screens/result.ts';
import { en } from '../../../src/words/en/index.ts';
import { addedTo } from '../../support/added-to.ts';
import { dealt, type Plan, person } from './sitting.ts';

// Visits every state that leaving, idling, returning, moving and voting can lead to. Idling and
// moving change only the seats here, so that they can come in any order. `who-won.test.ts` has
// scenes with real turns and clocks.

const { stakes } = en.table.absence;

const ACTS = {
  leaves: leave,
  idles: (id) => (table) => ok(withSeat(table, id, { presence: 'idle', timeouts: 2 })),
  returns: (id) => join(person(id)),
  moves: (id) => (table) => ok(moved(table, id)),
  votes: askToEnd,
  objects: playOn,
} satisfies Record<string, (id: string) => Transition>;

const OPEN_TO = {
  here: ['leaves', 'idles', 'moves', 'votes', 'objects'],
  idle: ['leaves', 'returns', 'votes'],
  left: ['returns'],
} as const;

/** Tables with the same key differ only in who is who, and in times that keep their order. */
function keyOf({ seats, setup, endVotes }: Table) {
  const times = [...new Set(seats.flatMap(({ goneAt }) => goneAt ?? []))].sort((a, b) => a - b);
  const states = humansAt({ seats }).map(
    ({ presence, goneAt, person }) =>
      `${presence}${times.indexOf(goneAt!)}${endVotes.includes(person.id)}`,
  );
  const sides = sidesOf(setup.rules, seats.length);
  return sides
    .map((side) =>
      side
        .map((seat) => states[seat])
        .sort()
        .join('+'),
    )
    .sort()
    .join();
}

const recordOf = (table: Table) => {
  const finished = finishedAt(table)!;
  const players = finished.players.map((player) => ({ ...player, rating: null }));
  return { ...finished, players, voided: false, season: 1 };
};

function questionFor(table: Table, transition: Transition, userId: string) {
  let question = '';
  ifConfirmed(transition, { userId }, (held) => {
    if (held?.closing) question = closingQuestion(en, addedTo, held.closing, 'vote').content;
  })(table, 0);
  return question;
}

function hasForfeited(table: Table, id: string) {
  const { absent, standing } = finishedAt(table)!.players.find((one) => one.person?.id === id)!;
  return absent && standing?.result === 'lost';
}

function explore(plan: Plan) {
  const game = dealt({ ...plan, house: { target: 0, ...plan.house } });
  const start = game.table;
  game.playUntil(() => game.table.ended);
  const lastMatch = game.table.match;
  const ids = humansAt(start).map((seat) => seat.person.id);
  const side = (id: string) =>
    sideOf(
      start.setup.rules,
      start.seats.findIndex((seat) => seat.person?.id === id),
    );
  const isAway = (table: Table, id: string) => seatOf(table, id)!.presence !== 'here';
  const after = (table: Table, transition: Transition) => {
    const changed = transition(table, game.now);
    return changed.ok ? upkeep(table, changed.value, game.now) : table;
  };

  const faults: string[] = [];
  const promised = new Set<string>();
  const seen = new Map([[keyOf(start), { table: start, story: 'Dealt' }]]);
  for (const { table, story } of seen.values()) {
    const check = (holds: boolean, what: string) => holds || faults.push(`${story}: ${what}`);
    game.table = table;
    const isPaused = presentAt(table).length === 0;
    const finish = after(
      table,
      isPaused ? close('abandoned') : (one) => ok({ ...one, match: lastMatch }),
    );
    const cutOff = after(table, close('unreachable'));
    const losers = ids.filter((id) => hasForfeited(cutOff, id));
    const warning = /(?:\. )([^.]*) loses? unless they come back/.exec(game.shown().content)?.[1];
    if (warning || isPaused)
      check(`${warning?.split(/, | and /) ?? []}` === `${losers}`, 'the table names who loses');

    for (const id of ids) {
      const stake = stakeText(en, table, id);
      if (isAway(table, id)) {
        promised.add(stake);
        const read = [game.shown(id), ...game.notices.filter((one) => one.notifies?.includes(id))];
        const telling = read.filter(({ content }) => content.includes(stake));
        check(telling.length === 1, `${id} is told the stake once`);
        const losesAtFinish = isPaused
          ? stake === stakes.loss
          : stake !== stakes.ifTheyReturn && stake !== stakes.nothing;
        check(hasForfeited(finish, id) === losesAtFinish, `${id} was told “${stake}”`);
      }
      check(losers.includes(id) === (isAway(table, id) && stake === stakes.loss), `${id} cut off`);

      for (const act of OPEN_TO[seatOf(table, id)!.presence]) {
        const next = after(table, ACTS[act](id));
        const loses = (one: string) =>
          next.ended
            ? hasForfeited(next, one)
            : isAway(next, one) && stakeText(en, next, one) === stakes.loss;
        const then = (holds: boolean, what: string) => check(holds, `${id} ${act}, ${what}`);

        if (act === 'leaves') {
          const isDue = stake === stakes.loss || stake === stakes.ifPlayedOn;
          then(loses(id) === isDue, `and was told “${stake}”`);
          const isFirst = ids.every((one) => !isAway(table, one));
          if (isFirst && !plan.players!.includes(null)) then(loses(id), 'first');
        }
        for (const other of ids.filter((one) => one !== id && isAway(table, one))) {
          const theirs = stakeText(en, table, other);
          const isSpared =
            theirs === stakes.ifTheyReturn && side(id) !== side(other) && isAway(table, id);
          const isDue = theirs === stakes.loss || (theirs === stakes.ifPlayedOn && act === 'moves');
          if (!isSpared) then(loses(other) === isDue, `and ${other} was told “${theirs}”`);
        }
        if (next.ended) {
          const asked = questionFor(table, ACTS[act](id), id);
          const record = recordOf(next);
          const named = (result: string) =>
            record.players.flatMap((one) =>
              one.standing?.result === result ? one.person!.id : [],
            );
          const [winners, beaten] = [named('won'), named('lost')];
          const isKept =
            asked.includes(winners.length > 0 ? en.asks.win(winners) : en.asks.nobodyWins) &&
            asked.includes(beaten.length > 0 ? en.asks.lose(beaten) : en.asks.unrated);
          then(isKept, `and was asked “${asked}”`);
          const result = resultMessage(en, addedTo, record, null).content;
          then(/^## .* wins?$/m.test(result) === winners.length > 0, `and reads “${result}”`);
        }
        if (!next.ended && !seen.has(keyOf(next)))
          seen.set(keyOf(next), { table: next, story: `${story}, ${id} ${act}` });
      }
    }
  }
  return { faults: faults.slice(0, 5), promised };
}

const PEOPLE = ['Ana', 'Ben', 'Cleo', 'Dev'];
const RATED = [stakes.loss, stakes.ifPlayedOn, stakes.ifTheyReturn];

test.each<[string, Plan, string[]]>([
  ['two', { players: PEOPLE.slice(0, 2) }, RATED],
  ['three', { players: PEOPLE.slice(0, 3) }, RATED],
  ['four', { players: PEOPLE }, RATED],
  ['two pairs', { players: PEOPLE, preset: 'partnership' }, RATED],
  ['two and a computer', { players: ['Ana', 'Ben', null] }, [stakes.ifPlayedOut]],
])('with %s, in every order, the record says what the screens promised', (_, plan, expected) => {
  const { faults, promised } = explore(plan);
  expect(faults).toEqual([]);
  expect(promised).toEqual(new Set(expected));
});
