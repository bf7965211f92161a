import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { PRESET_NAMES } from '../../../src/engine/index.ts';
import { TOURNAMENT } from '../../../src/features/tournament/buttons.ts';
import { joinPartner } from '../../../src/features/tournament/model/entry.ts';
import { pause } from '../../../src/features/tournament/model/progress.ts';
import { replan } from '../../../src/features/tournament/model/replan.ts';
import { membersOf } from '../../../src/features/tournament/model/tournament.ts';
import { stamped } from '../../../src/platform/discord/buttons.ts';
import { person } from '../../table/model/sitting.ts';
import { Evening } from './evening.ts';

const moveTo = (evening: Evening, ms: number) =>
  evening.try(replan({ start: (evening.now + ms) / SECOND_MS }));
const states = ({ tournament }: Evening) => membersOf(tournament).map(({ state }) => state);
const names = ({ tournament }: Evening) =>
  tournament.entrants.map(({ members }) => members.map((one) => one.person?.name).join('&'));

test('check-ins stand through a short delay, and are asked for again after a long one', () => {
  const evening = new Evening(2);
  evening.do(pause);
  moveTo(evening, 45 * MINUTE_MS);
  expect(states(evening)).toEqual(['in', 'in']);
  expect(evening.tournament.pausedUntil).toBeUndefined();
  const start = evening.now + DAY_MS;
  moveTo(evening, DAY_MS);
  expect(states(evening)).toEqual(['away', 'away']);
  evening.tick();
  expect(evening.tournament).toMatchObject({ phase: 'check-in', dueAt: start });
});

test('check-in can be brought about again five times', () => {
  const evening = new Evening(2);
  const answers = Array.from({ length: 6 }, () => {
    moveTo(evening, 5 * MINUTE_MS);
    return moveTo(evening, DAY_MS);
  });
  expect(answers).toEqual([...Array(5).fill(undefined), 'moved-too-often']);
});

test('a change of format keeps everyone, and a change of game keeps pairs', () => {
  const evening = new Evening(3, { rules: 'block', format: 'pairs' });
  evening.do(joinPartner(person('P2'), 0));
  evening.do(replan({ rules: 'draw' }));
  expect(names(evening)).toEqual(['P0&P2', 'P1']);
  evening.do(replan({ format: 'singles' }));
  expect(names(evening)).toEqual(['P0', 'P2', 'P1']);
  expect(evening.tournament.plan.setup.rules.teams).toBe(false);
  evening.do(replan({ format: 'pairs' }));
  evening.begin();
  expect(names(evening).filter(Boolean)).toEqual(['P0&P2', 'P1']);
});

test('what a draft leaves out stays, and 0 takes a setting away', () => {
  const evening = new Evening(0, {
    target: 77,
    minutes: 9,
    sittings: 2,
    knockout: 4,
    weekly: true,
  });
  evening.do(replan({ sittings: 0, target: undefined }));
  expect(evening.tournament).toMatchObject({
    swissSittings: 0,
    plan: { knockout: 4, weekly: true, setup: { rules: { target: 77, minutes: 9 } } },
  });
  evening.do(replan({ rules: 'partnership', knockout: 0 }));
  expect(evening.tournament.plan).toMatchObject({ format: 'rotating', knockout: undefined });
  expect(evening.tournament.plan.setup.rules.target).not.toBe(77);
});

test('it refuses what cannot be played, a past start, and anything once it has begun', () => {
  const evening = new Evening(4, { knockout: 2 });
  expect(evening.try(replan({ format: 'rotating' }))).toBe('rotating-knockout');
  expect(moveTo(evening, -SECOND_MS)).toBe('start-passed');
  evening.begin();
  expect(moveTo(evening, DAY_MS)).toBe('begun');
});

test.each(PRESET_NAMES)('the longest draft of %s fits a menu’s id', (rules) => {
  const settings = { format: 'rotating', target: 1000, sittings: 9, minutes: 120 } as const;
  const draft = { ...settings, rules, start: 4e9, knockout: 0, weekly: false } as const;
  const args = { tournament: 'z'.repeat(13), menu: 1, ...draft };
  const id = stamped(TOURNAMENT.plan(args), '9'.repeat(20));
  expect(id.length).toBeLessThanOrEqual(100);
  expect(TOURNAMENT.plan.read(id)).toEqual(args);
});
