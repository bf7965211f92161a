import { describe, expect, it } from 'vitest';
import { MINUTE_MS } from '../../../src/base/clock.ts';
import { askToEnd } from '../../../src/table/model/ending.ts';
import { accept } from '../../../src/table/model/held-seats.ts';
import { addComputer, deal, switchTeam } from '../../../src/table/model/lobby.ts';
import { viewFor } from '../../../src/table/model/play.ts';
import { join, leave, vanish } from '../../../src/table/model/presence.ts';
import { unratedAt } from '../../../src/table/model/record.ts';
import type { Booking } from '../../../src/table/model/table.ts';
import { tick } from '../../../src/table/model/tick.ts';
import { isStillLevel } from '../../../src/table/model/upkeep.ts';
import { type Plan, person, Sitting } from './sitting.ts';

const PAIRS: Plan = { preset: 'partnership', players: ['Ana', 'Ben', 'Cleo', 'Dev'] };
const fixture = { footer: 'Back to the hall.' };

function booked(ready: string[], plan: Plan = {}, booking: Partial<Booking> = {}) {
  const sitting = new Sitting({
    ...plan,
    booking: { readyMs: 2 * MINUTE_MS, absent: 'replaced', ...booking },
  });
  sitting.do(...ready.map(accept));
  return sitting;
}

describe('a booked table', () => {
  it('deals in the order given once the last person is ready', () => {
    const sitting = booked(['Dev', 'Ana', 'Ben'], PAIRS);
    expect(sitting.shown()).toMatchObject({
      labels: ['Ready', 'Leave', 'How to play'],
      notifies: ['Cleo'],
    });
    sitting.do(accept('Cleo'));
    expect(sitting.table.match).not.toBeNull();
    expect(sitting.table.seats.map((seat) => seat.person?.id)).toEqual(PAIRS.players);
  });

  it('lets nobody change its seats, deal it or close it', () => {
    const sitting = booked(['Ana'], PAIRS);
    for (const change of [addComputer('Ana'), deal('Ana'), switchTeam('Ana'), askToEnd('Ana')])
      expect(sitting.try(change)).toBe('fixed-seats');
    expect(sitting.try(join(person('Eve')))).toBe('not-booked');
    expect(sitting.try(accept('Eve'))).toBe('not-booked');
  });

  it('keeps its deadline while people arrive, and then has a computer play for a partner', () => {
    const sitting = booked([], PAIRS);
    sitting.wait(MINUTE_MS);
    sitting.do(accept('Ana'), accept('Ben'), accept('Cleo'));
    sitting.wait(MINUTE_MS);
    expect(sitting.seat('Dev').presence).toBe('idle');
    expect(viewFor(sitting.table, 'Dev')).toBeUndefined();
    expect(unratedAt(sitting.table)).toBe('no-show');
    sitting.do(accept('Dev'));
    expect(viewFor(sitting.table, 'Dev')?.hand).toHaveLength(7);
  });

  it.each([
    ['a whole side is missing', ['Ana', 'Cleo'], 'replaced', 'Ben and Dev were'],
    ['anyone is missing, if it was booked so', ['Ana', 'Ben', 'Cleo'], 'ends', 'Dev was'],
  ] as const)('ends undealt when %s', (_, ready, absent, named) => {
    const sitting = booked([...ready], PAIRS, { absent });
    sitting.wait(2 * MINUTE_MS);
    expect(sitting.table).toMatchObject({ match: null, ended: { how: 'abandoned' } });
    expect(sitting.shown().content).toContain(`${named} not ready`);
  });

  it.each([leave, vanish])('does not wait for someone who has gone', (go) => {
    const sitting = booked(['Ana']);
    sitting.do(go('Ben'));
    expect(sitting.table).toMatchObject({ match: null, ended: { how: 'abandoned' } });
    expect(sitting.table.seats).toHaveLength(2);
  });

  it('counts its deadline from when it was posted', () => {
    const sitting = booked([]);
    const shownAt = sitting.now + MINUTE_MS;
    sitting.now += 2 * MINUTE_MS;
    sitting.do(tick({ edition: sitting.table.edition, outages: [], shownAt }));
    expect(sitting.table.timer?.dueAt).toBe(shownAt + 2 * MINUTE_MS);
  });

  it('times a lone player, since others are waiting', () => {
    const sitting = booked(['Ana'], { players: ['Ana', null] });
    sitting.playUntil(() => sitting.mover === 'Ana');
    expect(sitting.table.timer?.wait).toBe('turn');
  });
});

describe('a fixture', () => {
  const timed: Plan = { house: { minutes: 8, target: 1000 } };

  it('warns in the last quarter of its time', () => {
    const sitting = booked(['Ana', 'Ben'], timed, { fixture });
    const warnings = () => sitting.notices.filter(({ content }) => content.includes('Time is up'));
    sitting.move();
    sitting.now += 5 * MINUTE_MS;
    sitting.move();
    expect(warnings()).toHaveLength(0);
    sitting.now += MINUTE_MS;
    sitting.move();
    expect(warnings()).toHaveLength(1);
  });

  it('gets one round after the one in which time ran out, and no more', () => {
    const sitting = booked(['Ana', 'Ben'], timed, { fixture });
    sitting.playUntil(() => sitting.round.number === 2 && sitting.round.result);
    const match = sitting.table.match!;
    const timeUpIn = (round: number) => {
      const log = match.log.with(round, { ...match.log[round]!, overtime: true });
      return { ...sitting.table, match: { ...match, log } };
    };
    expect(isStillLevel(timeUpIn(1))).toBe(false);
    sitting.do(() => ({ ok: true, value: timeUpIn(0) }));
    expect(sitting.table.ended?.how).toBe('level');
  });
});
