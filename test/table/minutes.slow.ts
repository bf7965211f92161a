import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { verifyRecord } from '../../src/records/model/verify.ts';
import { parseRecord } from '../../src/table/model/record-file.ts';
import { type Club, dealt, labels, openClub } from '../support/club.ts';
import { must } from '../support/games.ts';

const TIMED = 'rules:block hand:3 target:1000 house:minutes:1';
const endsAt = (club: Club) => Number(/Time limit: <t:(\d+)/.exec(club.table().content)?.[1]);

async function finishRound(club: Club) {
  while (club.mover()) await club.step();
}

test('the clock starts with the first tile, the round is finished, and the record verifies', async () => {
  const { club } = await dealt('rules:block target:1000 house:minutes:1');
  await club.wait(1.5 * MINUTE_MS);
  expect(club.table().content).not.toContain('⏱️');
  await club.step();
  expect(endsAt(club)).toBeCloseTo(club.clock.now() / 1000 + 60, -1);
  await club.wait(MINUTE_MS);
  await club.step();
  expect(club.table().content).toContain('Time is up: this round is the last');
  await finishRound(club);
  expect(club.isOver()).toBe(true);
  expect(club.table().content).toContain('Time is up.');

  const replay = await club.press(club.ana, club.table(), 'Replay');
  await club.press(club.ana, replay, 'More');
  const [file] = (await club.press(club.ana, replay, /Download/)).attachments;
  const verified = must(verifyRecord(must(parseRecord(file!.data.toString()))));
  expect([verified.rounds, verified.winners?.length]).toEqual([1, 1]);
});

test('time that runs out between rounds deals no other', async () => {
  const { club } = await dealt(TIMED);
  await club.step();
  await club.wait(50_000);
  await finishRound(club);
  expect(labels(club.table())).toContain('Next round');
  await club.wait(20_000);
  expect(club.isOver()).toBe(true);
});

test('a pause stops the clock', async () => {
  const { club } = await dealt('rules:block hand:all house:minutes:30');
  await club.step();
  const before = endsAt(club);
  while (!club.table().content.includes('Paused')) await club.wait(2 * MINUTE_MS);
  await club.wait(5 * MINUTE_MS);
  await club.press(club.ana, club.table(), 'My hand');
  expect(endsAt(club) - before).toBeCloseTo(5 * 60, -1);
});

test('the slow clock takes no time limit', async () => {
  const club = await openClub();
  const reply = await club.type(club.ana, `/domino start clock:slow thread:false ${TIMED}`);
  expect(reply.content).toContain('does not suit the slow clock');
});
