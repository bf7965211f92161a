import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { momentAt } from '../../src/base/time-zone.ts';
import { searchZones, ZONES, zoneLabel, zonesNamed } from '../../src/bot/options/zone-names.ts';
import { parseDelay } from '../../src/features/tournament/delay.ts';

test.each([
  ['Europe/Amsterdam', '2030-03-31T02:30', '2030-03-31T01:30'],
  ['Europe/Amsterdam', '2030-10-27T02:30', '2030-10-27T00:30'],
  ['America/Havana', '2030-03-10T00:00', '2030-03-10T05:00'],
  ['Asia/Kathmandu', '2030-01-01T00:00', '2029-12-31T18:15'],
])('in %s the clocks reach %s at %s UTC', (zone, wall, moment) => {
  expect(momentAt(Date.parse(`${wall}Z`), zone)).toBe(Date.parse(`${moment}Z`));
});

test.each([
  [' amsterdam', ['Europe/Amsterdam']],
  ['america/new york', ['America/New_York']],
  ['São Paulo', ['America/Sao_Paulo']],
  ['port au prince', ['America/Port-au-Prince']],
  ['Calcutta', ['Asia/Kolkata']],
  ['Kyiv', ['Europe/Kyiv']],
  ['US/Pacific', ['America/Los_Angeles']],
  ['BST', ['Europe/London']],
  ['utc', ['UTC']],
  ['San Juan', ['America/Argentina/San_Juan', 'America/Puerto_Rico']],
  ['UTC+2', []],
  ['Mars/Olympus', []],
  ['', []],
])('"%s" names %j', (typed, zones) => {
  expect(zonesNamed(typed)).toEqual(zones);
});

test('a zone is suggested from part of its city, and its label names it too', () => {
  expect(searchZones('los ang')).toEqual(['America/Los_Angeles']);
  expect(searchZones('la')[0]).toBe('America/Los_Angeles');
  expect(ZONES.length).toBeGreaterThan(400);
  expect(ZONES.filter((zone) => `${zonesNamed(zoneLabel(zone))}` !== zone)).toEqual([]);
});

// It is Friday 13:00 in Amsterdam, and the clocks go forward on Sunday.
const NOW = Date.parse('2030-03-29T12:00Z');

test.each([
  ['20:00', '03-29T19:00'],
  ['8:30 PM', '03-29T19:30'],
  ['12am', '03-29T23:00'],
  ['9:00', '03-30T08:00'],
  ['tomorrow at 8pm', '03-30T19:00'],
  ['Sun 20:00', '03-31T18:00'],
  ['fri 12:00', '04-05T10:00'],
  ['el sábado a las 20:00', '03-30T19:00'],
  ['am Montag um 20:00 Uhr', '04-01T18:00'],
  ['sexta 20:00', '03-29T19:00'],
  ['2030-04-10 20:00', '04-10T18:00'],
  ['20', '03-29T12:20'],
  ['today 9:00', undefined],
  ['2030-02-30 20:00', undefined],
  ['2030-05-10 20:00', undefined],
  ['24:00', undefined],
  ['13pm', undefined],
  ['soon 20:00', undefined],
])('a start typed as "%s" is read in the server’s zone', (typed, utc) => {
  const ms = parseDelay(typed, NOW, 'Europe/Amsterdam');
  expect(ms && ms / MINUTE_MS).toBe(utc && (Date.parse(`2030-${utc}Z`) - NOW) / MINUTE_MS);
});
