import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { PRESET_NAMES } from '../../../src/engine/presets/index.ts';
import { parseDelay } from '../../../src/features/tournament/delay.ts';
import {
  enter,
  forget,
  joinPartner,
  remove,
  seekPartner,
  withdraw,
} from '../../../src/features/tournament/model/entry.ts';
import { championOf, placesOf } from '../../../src/features/tournament/model/knockout.ts';
import { noteBatch } from '../../../src/features/tournament/model/opening.ts';
import { planFor } from '../../../src/features/tournament/model/plan.ts';
import { pause, tick } from '../../../src/features/tournament/model/progress.ts';
import { countTable, voidTable } from '../../../src/features/tournament/model/results.ts';
import { successorOf } from '../../../src/features/tournament/model/schedule.ts';
import { seatingOf, undecidedIn } from '../../../src/features/tournament/model/seating.ts';
import { standingsOf } from '../../../src/features/tournament/model/standings.ts';
import { belongsInHall, summaryOf } from '../../../src/features/tournament/model/summary.ts';
import { entrantOf, memberOf } from '../../../src/features/tournament/model/tournament.ts';
import { hallEntry } from '../../../src/features/tournament/screens/hall.ts';
import { ownMessage } from '../../../src/features/tournament/screens/own.ts';
import { tournamentScreens } from '../../../src/features/tournament/screens/screens.ts';
import { standingsMessage } from '../../../src/features/tournament/screens/standings.ts';
import { rulesMessage } from '../../../src/features/tournament/screens/terms.ts';
import { MAX_CONTENT } from '../../../src/platform/delivery/message.ts';
import { askToEnd, close } from '../../../src/table/model/ending.ts';
import { accept } from '../../../src/table/model/held-seats.ts';
import { leave } from '../../../src/table/model/presence.ts';
import { DEFAULT_SETTINGS } from '../../../src/table/model/settings.ts';
import { en } from '../../../src/words/en/index.ts';
import { LANGUAGES } from '../../../src/words/languages.ts';
import { person, Sitting } from '../../table/model/sitting.ts';
import { Evening, scored } from './evening.ts';

/** The first table of a tournament, dealt, with these totals. */
function atTable(people: number, scores: number[], format: 'singles' | 'rotating' = 'singles') {
  const evening = new Evening(people, { format });
  evening.begin();
  const [fixture] = undecidedIn(evening.tournament);
  const players = seatingOf(evening.tournament, fixture!).map((one) => one!.id);
  const house = { teams: format !== 'singles' };
  const table = new Sitting({ players, house, booking: { readyMs: 1, absent: 'replaced' } });
  table.do(...players.map(accept));
  const match = { ...table.table.match!, round: { ...table.round, scores } };
  table.table = { ...table.table, id: fixture!.tableId, match };
  const count = () => {
    evening.set(countTable(evening.tournament, table.table));
    return evening.sitting.pairings[0]!.outcome;
  };
  return { evening, table, players, count };
}

describe('a table that ends early', () => {
  it.each(['moderator', 'unreachable'] as const)(
    'goes to the leader (%s), and counts once',
    (how) => {
      const { evening, table, count } = atTable(4, [10, 130]);
      table.do(close(how));
      expect(count()).toMatchObject({ how: 'score', winner: 1, scores: [10, 100] });
      expect(countTable(evening.tournament, table.table)).toBe(evening.tournament);
    },
  );

  it('is decided by lot if it was level', () => {
    const { table, count } = atTable(4, [30, 30]);
    table.do(close('moderator'));
    expect(count()).toMatchObject({ how: 'lot', winner: expect.any(Number) });
  });

  it('is lost by both if they agree to end it', () => {
    const { table, players, count } = atTable(4, [50, 0]);
    table.do(...players.map((id) => askToEnd(id)));
    expect(count()).toMatchObject({ how: 'forfeit', winner: null });
  });

  it('is lost only by the first if both leave', () => {
    const { evening, table, players, count } = atTable(4, [50, 0]);
    table.do(...players.map(leave));
    const absent = evening.sitting.pairings[0]!.sides[0];
    expect(count()).toMatchObject({ how: 'forfeit', winner: 1, absent });
  });

  it('leaves no champion if no other match has a winner either', () => {
    const evening = new Evening(5, { sittings: 1 });
    evening.begin();
    evening.decide(() => ({ ...scored(0, 0), how: 'forfeit', winner: null }));
    expect(evening.tournament.ended?.cancelled).toBe('nobody-came');
  });

  it('is lost by a leader who walks out, who then sits out', () => {
    const { evening, table, players, count } = atTable(4, [90, 0]);
    table.do(leave(players[0]!), askToEnd(players[1]!));
    expect(count()).toMatchObject({ how: 'forfeit', winner: 1 });
    expect(players.map((id) => memberOf(evening.tournament, id)!.state)).toEqual(['away', 'in']);
  });

  it('gives a rotating partner who left no share in the win', () => {
    const { evening, table, players, count } = atTable(4, [90, 0], 'rotating');
    table.do(leave(players[0]!), close('moderator'));
    count();
    const winners = standingsOf(evening.tournament).filter(({ wins }) => wins > 0);
    expect(winners.map(({ entrant }) => entrant.members[0]!.person!.id)).toEqual([players[2]]);
  });
});

describe('entry', () => {
  it('takes a newcomer until half of the sittings have begun', () => {
    const evening = new Evening(4);
    evening.begin();
    expect(evening.try(enter(person('Late')))).toBeUndefined();
    evening.decide();
    evening.begin();
    expect(evening.sitting.bye).toBeDefined();
    expect(evening.try(enter(person('Later')))).toBe('entry-closed');
  });

  it('closes also to someone who signed up and never checked in', () => {
    const evening = new Evening(8, { format: 'pairs' });
    const members = [{ person: person('Late'), state: 'away' as const }];
    const entrants = [...evening.tournament.entrants, { id: 8, members, seeksPartner: true }];
    evening.set({ ...evening.tournament, entrants, entrantsIssued: 9 });
    evening.begin();
    expect(ownMessage(en, evening.tournament, 'Late').content).toContain(en.tournament.own.away);
    evening.decide();
    evening.begin();
    expect(evening.try(enter(person('Late')))).toBe('entry-closed');
    expect(evening.try(joinPartner(person('Friend'), 8))).toBe('partner-taken');
    expect(ownMessage(en, evening.tournament, 'Late')).toEqual({
      content: en.tournament.refusals['entry-closed'],
    });
  });

  it('offers every one of 63 who lack a partner: the first 25 in public, and all in private', () => {
    const { tournament } = new Evening(63, { format: 'pairs' });
    const screens = tournamentScreens(tournament);
    const offered = ({ rows }) =>
      rows.flatMap(({ components }) => components[0].options?.length ?? []);
    expect(offered(screens.screen(screens.publicSlots[0]!, { lacks: [] })!.message)).toEqual([25]);
    expect(offered(ownMessage(en, tournament, 'P62'))).toEqual([25, 25, 13]);
  });

  it('refuses a 65th, someone removed, and someone who plays in another', () => {
    const evening = new Evening(64);
    expect(evening.try(enter(person('Ana')))).toBe('full');
    evening.do(remove('P0'));
    expect(evening.try(enter(person('P0')))).toBe('removed');
    expect(evening.try(enter(person('Ana'), ['Ana']))).toBe('elsewhere');
  });

  it('lets someone whose partner has withdrawn offer the seat, and keeps the pair’s results', () => {
    const evening = new Evening(8, { format: 'pairs' });
    evening.begin();
    evening.decide();
    const { id } = entrantOf(evening.tournament, 'P0')!;
    evening.do(withdraw('P1'));
    expect(evening.try(joinPartner(person('Ana'), id))).toBe('partner-taken');
    evening.do(seekPartner('P0'));
    expect(evening.try(joinPartner(person('P2'), id))).toBe('has-partner');
    evening.do(joinPartner(person('Ana'), id));
    expect(entrantOf(evening.tournament, 'Ana')).toMatchObject({
      id,
      members: [{ person: { id: 'P0' } }, {}],
    });
  });

  it('finishes once fewer than two are left, and their results stand', () => {
    const evening = new Evening(4);
    evening.begin();
    evening.decide();
    for (const id of ['P0', 'P1', 'P2']) evening.do(withdraw(id));
    evening.tick();
    expect(standingsOf(evening.tournament)).toHaveLength(4);
    expect(championOf(evening.tournament)).toBe(standingsOf(evening.tournament)[0]!.entrant);
  });

  it('does not crown someone who was removed from the winning pair', () => {
    const evening = new Evening(8, { format: 'pairs', sittings: 1 });
    evening.begin();
    const [fixture] = undecidedIn(evening.tournament);
    const [removed, , partner] = seatingOf(evening.tournament, fixture!);
    evening.do(remove(removed!.id));
    evening.decide(({ sides }) => scored(100, sides === fixture!.pairing.sides ? 0 : 50));
    const card = tournamentScreens(evening.tournament).screen('champion', { lacks: [] })!;
    expect(card.message.content).toBe(`## 🏆 Champion: ${partner!.name} & Computer`);
    expect(summaryOf(evening.tournament).champion).toEqual([partner]);
  });

  it('leaves no trace of someone who is forgotten', () => {
    const evening = new Evening(4);
    evening.begin();
    evening.do(remove('P1'));
    const text = JSON.stringify(['Mo', 'P0', 'P1'].reduce(forget, evening.tournament));
    expect(text).toContain('P2');
    expect(text).not.toMatch(/"(Mo|P0|P1)"/i);
  });
});

function expectNoChampion({ tournament }: Evening, why: string) {
  const screens = tournamentScreens(tournament);
  expect(screens.screen(screens.publicSlots[0]!, { lacks: [] })!.message.content).toContain(why);
  expect(screens.publicSlots).not.toContain('champion');
  expect(summaryOf(tournament).champion).toEqual([]);
}

const missedBy = (absent: readonly number[], winner: 0 | 1 | null) =>
  ({ how: 'forfeit', winner, scores: [0, 0], absent, wasDealt: false }) as const;

describe('the title', () => {
  it('goes to nobody once every match is voided', () => {
    const evening = new Evening(4, { sittings: 1 });
    evening.begin();
    const fixtures = undecidedIn(evening.tournament);
    evening.decide();
    expect(championOf(evening.tournament)).toBeDefined();
    for (const { tableId } of fixtures) evening.set(voidTable(evening.tournament, tableId));
    expectNoChampion(evening, en.tournament.champion.none);
  });

  it('is not won by a bye alone', () => {
    const evening = new Evening(5, { sittings: 1 });
    evening.begin();
    evening.decide(() => scored(100, 99));
    expect(placesOf(evening.tournament)[0]!.entrant.id).toBe(evening.sitting.bye);
    expectNoChampion(evening, en.tournament.champion.none);
  });

  it.each([1, 2])('enters the hall only if the champion had a rival: %i entered', (people) => {
    const evening = new Evening(people, { sittings: 1 });
    evening.begin();
    evening.decide(({ sides }) => {
      const margin = sides.flat().includes(0) ? 0 : 90;
      return sides[1].includes(0) ? scored(margin, 100) : scored(100, margin);
    });
    expect(championOf(evening.tournament)?.id).toBe(0);
    expect(belongsInHall(evening.tournament)).toBe(people > 1);
  });

  it('is dated by the server’s clocks', () => {
    const evening = new Evening(2, { sittings: 1 });
    evening.now = Date.parse('2030-02-01T03:00Z');
    evening.begin();
    evening.decide();
    const summary = summaryOf({ ...evening.tournament, zone: 'America/Los_Angeles' });
    expect(hallEntry(en, summary)).toMatchObject({ label: 'Jan 31, 2030', cells: ['1/31', '2'] });
  });

  it('never goes to a computer', () => {
    const evening = new Evening(1, { sittings: 1 });
    evening.begin();
    evening.decide(({ sides }) => (sides[0].includes(0) ? scored(0, 100) : scored(100, 0)));
    expectNoChampion(evening, en.tournament.champion.computer);
  });
});

describe('the knockout', () => {
  function inSemiFinals() {
    const evening = new Evening(6, { sittings: 2, knockout: 4 });
    for (const margin of [10, 50]) {
      evening.begin();
      evening.decide(({ sides }) => scored(100, margin + sides[0][0]!));
    }
    const seeds = standingsOf(evening.tournament).map(({ entrant }) => entrant.id);
    evening.tick();
    return { evening, seeds, met: () => evening.sitting.pairings.map(({ sides }) => sides.flat()) };
  }

  it('seeds 1 against 4 and 2 against 3, and crowns the winner of the final', () => {
    const { evening, seeds, met } = inSemiFinals();
    expect(met()).toEqual([
      [seeds[0], seeds[3]],
      [seeds[1], seeds[2]],
    ]);
    evening.decide(() => scored(0, 100));
    evening.tick();
    expect(met()).toEqual([[seeds[2], seeds[3]]]);
    evening.decide(() => scored(0, 100));
    expect(championOf(evening.tournament)?.id).toBe(seeds[3]);
    expect(placesOf(evening.tournament).map(({ entrant }) => seeds.indexOf(entrant.id))).toEqual([
      3, 2, 0, 1, 4, 5,
    ]);
  });

  it('gives the best of three a bye to the final, and drops nobody', () => {
    const evening = new Evening(4, { sittings: 2, knockout: 4 });
    for (const margin of [10, 50]) {
      evening.begin();
      evening.decide(({ sides }) => scored(100, margin + sides[0][0]!));
    }
    const [best, second, third, last] = standingsOf(evening.tournament).map(
      (row) => row.entrant.id,
    );
    evening.do(withdraw(`P${last}`));
    evening.tick();
    expect(evening.sitting).toMatchObject({
      bye: best,
      pairings: [{ sides: [[second], [third]] }],
    });
    expect(ownMessage(en, evening.tournament, `P${best}`).content).toContain(
      'straight to the final',
    );
    evening.decide(() => scored(0, 100));
    evening.tick();
    expect(evening.sitting.pairings).toMatchObject([{ sides: [[best], [third]] }]);
    evening.decide(() => scored(0, 100));
    expect(placesOf(evening.tournament).map((row) => row.entrant.id)).toEqual([
      third,
      best,
      second,
      last,
    ]);
    const main = tournamentScreens(evening.tournament).screen('main', { lacks: [] })!;
    expect(main.message.pictures![0]!.scene).toMatchObject({
      semiFinals: [[{ seed: 1 }], [{ seed: 2 }, { seed: 3, isWinner: true }]],
      final: [
        { seed: 1, isWinner: false },
        { seed: 3, isWinner: true },
      ],
    });
  });

  it('tells those who are out that they have no more matches', () => {
    const { evening, seeds } = inSemiFinals();
    const areDone = () =>
      seeds.map((id) =>
        ownMessage(en, evening.tournament, `P${id}`).content.includes(en.tournament.own.done),
      );
    expect(areDone()).toEqual([false, false, false, false, true, true]);
    evening.decide(() => scored(0, 100));
    expect(areDone()).toEqual([true, true, false, false, true, true]);
  });

  it('does not ask someone who missed a semi-final to play on', () => {
    const { evening } = inSemiFinals();
    const [fixture] = undecidedIn(evening.tournament);
    const players = seatingOf(evening.tournament, fixture!).map((one) => one!.id);
    const table = new Sitting({ players, booking: { readyMs: 1, absent: 'replaced' } });
    table.do(accept(players[0]!), close('abandoned'));
    evening.set(countTable(evening.tournament, { ...table.table, id: fixture!.tableId }));
    evening.decide();
    expect(memberOf(evening.tournament, players[1]!)!.state).toBe('away');
    expect(tournamentScreens(evening.tournament).publicSlots).not.toContain('missed');
  });

  it('gives a voided match to the better seed', () => {
    const { evening, seeds, met } = inSemiFinals();
    const [first] = undecidedIn(evening.tournament);
    evening.decide(() => scored(0, 100));
    evening.set(voidTable(evening.tournament, first!.tableId));
    evening.tick();
    expect(met()).toEqual([[seeds[0], seeds[2]]]);
  });

  it('gives final places once it is over', () => {
    const { evening, seeds } = inSemiFinals();
    const told = (seed: number) => standingsMessage(en, evening.tournament, `P${seeds[seed]}`);
    evening.decide(() => scored(0, 100));
    evening.tick();
    expect(told(3).content).toContain('You are number 4 of 6. · Before the knockout');
    evening.decide(() => scored(0, 100));
    expect([3, 2, 0, 1].map((seed) => told(seed).content.split('\n')[0])).toEqual(
      [1, 2, 3, 4].map((place) => `You are number ${place} of 6.`),
    );
    expect(told(3).content).not.toContain('level on wins');
    const { scene, alt } = told(3).pictures![0]!;
    expect(scene).toMatchObject({ subtitle: expect.stringContaining('Final standings') });
    expect(alt).toContain(`1. P${seeds[3]}:`);
  });

  it.each([
    ['played', () => scored(100, 0)],
    ['missed by the other side', ({ sides }) => missedBy(sides[1], 0)],
  ])('gives the champion’s true record if the final is %s', (_, final) => {
    const { evening } = inSemiFinals();
    evening.decide();
    evening.tick();
    evening.decide(final);
    const card = tournamentScreens(evening.tournament).screen('champion', { lacks: [] })!;
    expect(card.message.pictures![0]!.scene).toMatchObject({ record: 'Won 4 of 4' });
  });

  it.each(['voided', 'lost by both'])('has no champion if the final is %s', (how) => {
    const { evening } = inSemiFinals();
    evening.decide();
    evening.tick();
    const [fixture] = undecidedIn(evening.tournament);
    evening.decide(() => (how === 'voided' ? scored(0, 100) : missedBy([], null)));
    if (how === 'voided') evening.set(voidTable(evening.tournament, fixture!.tableId));
    expectNoChampion(evening, en.tournament.champion.none);
  });

  it.each([
    ['misses the final too', ({ sides }) => missedBy(sides.flat(), null), false],
    ['gets a walkover in the final', ({ sides }) => missedBy(sides[1], 0), false],
    ['plays and wins the final', () => scored(100, 0), true],
  ])('judges a seed who misses the semi-final and %s', (_, final, isChampion) => {
    const { evening, seeds } = inSemiFinals();
    evening.decide(({ sides }) => missedBy(sides.flat(), null));
    evening.tick();
    evening.decide(final);
    expect(evening.tournament.ended).toBeDefined();
    expect(championOf(evening.tournament)?.id).toBe(isChampion ? seeds[0] : undefined);
  });
});

describe('deadlines', () => {
  it('give back the time in which the bot was down', () => {
    const evening = new Evening(4);
    const { now, tournament } = evening;
    const back = tick(tournament, [[now + 20_000, now + HOUR_MS]], now + HOUR_MS);
    expect(back).toMatchObject({ phase: 'check-in', dueAt: now + HOUR_MS + 40_000 });
  });

  it('end a pause that the organiser has forgotten', () => {
    const evening = new Evening(4);
    const pausedAt = evening.now;
    evening.do(pause);
    evening.tick();
    expect([evening.tournament.phase, evening.now]).toEqual(['sitting', pausedAt + HOUR_MS]);
  });

  it('cancel a tournament whose threads are refused for ten minutes', () => {
    const evening = new Evening(4);
    evening.begin();
    const refusedAt = (now: number) =>
      evening.set(
        noteBatch(evening.tournament, [{ table: 0, failure: { why: 'refused' } }], now, now),
      );
    for (const minutes of [0, 9]) refusedAt(evening.now + minutes * MINUTE_MS);
    expect(evening.tournament.ended).toBeUndefined();
    refusedAt(evening.now + 10 * MINUTE_MS);
    expect(evening.tournament.ended?.cancelled).toBe('no-threads');
  });

  it('repeat a weekly tournament until it has been empty three times', () => {
    const evening = new Evening(0, { weekly: true });
    const starts = [];
    for (
      let next: Evening['tournament'] | undefined = evening.tournament;
      next;
      next = successorOf(evening.tournament, null)
    ) {
      evening.tournament = next;
      while (!evening.tournament.ended) evening.tick();
      starts.push(evening.now);
    }
    expect(starts.map((start) => (start - starts[0]!) / DAY_MS)).toEqual([0, 7, 14]);
  });

  it.each([
    ['45', 45],
    ['1h30', 90],
    ['2 days 1h', 2940],
    ['in 1.5 hrs', 90],
    ['1 week, 2 days and 5 minutes', 12_965],
    ['2 días y 1 hora', 2940],
    ['1,5 Stunden', 90],
    ['<t:7200:F>', 120],
    ['30 min.', 30],
    ['2 Std. 15', 135],
    ['an hour', 60],
    ['a week', 10_080],
    ['2 wks', 20_160],
    ['dentro de 2 hs', 120],
    ['daqui a 2 horas', 120],
    ['1d12', undefined],
    ['20 30', undefined],
    ['2 months', undefined],
    ['0', undefined],
    ['29d', undefined],
    ['8pm', 1200],
    ['-5', undefined],
    ['', undefined],
  ])('are typed like "%s"', (text, minutes) => {
    expect(parseDelay(text, 0, null)).toBe(minutes && minutes * MINUTE_MS);
  });
});

it('is played in every game but those that count down or reset', () => {
  const refused = PRESET_NAMES.filter((rules) => !planFor({ rules }, DEFAULT_SETTINGS).ok);
  expect(refused).toEqual(['cut-throat', 'french', 'mexican-train', 'chicken-foot']);
  expect(planFor({}, { preset: 'french', house: {} })).toMatchObject({
    value: { setup: { preset: 'classic' } },
  });
});

it.each(['singles', 'rotating'] as const)(
  'fits 64 long names into messages in every language: %s',
  (format) => {
    const evening = new Evening(0, { format, target: 1000 });
    for (let number = 10; number < 74; number++)
      evening.do(
        enter({
          id: `${number}`.repeat(10),
          name: `${'*_'.repeat(15)}${number}`,
          username: `u_${number}`,
        }),
      );
    const signUp = evening.tournament;
    evening.begin();
    const threadId = '9'.repeat(20);
    const pairings = evening.sitting.pairings.map((one) => ({
      ...one,
      threadId,
      outcome: { ...scored(999, 999), how: 'lot' as const },
    }));
    const played = { ...evening.tournament, sittings: [{ ...evening.sitting, pairings }] };
    const messages = LANGUAGES.flatMap((words) => [
      rulesMessage(words, played),
      ...[signUp, played].flatMap((tournament) => {
        const screens = tournamentScreens({ ...tournament, locale: words.locales[0]! });
        return screens.publicSlots.map((slot) => screens.screen(slot, { lacks: [] })!.message);
      }),
    ]);
    expect(messages.length).toBeGreaterThan(20);
    expect(Math.max(...messages.map(({ content }) => content.length))).toBeLessThanOrEqual(
      MAX_CONTENT,
    );
  },
);
