import { expect, test } from 'vitest';
import { SECOND_MS } from '../../src/base/clock.ts';
import type { Message, User } from '../../src/playground/index.ts';
import { queueIn, SINGLES } from '../features/queue/club.ts';
import { type Club, labels, openClub } from '../support/club.ts';
import { onEachStore } from '../support/each-store.ts';
import { openTournament, SHORT } from '../support/tournament.ts';

const block = (club: Club, { id }: User) =>
  club.confirm(club.mo, `/domino-admin block player:<@${id}>`);

function expectRefused(answer: Message, { id }: User) {
  expect(answer.ephemeral).toBe(true);
  expect(answer.content).toContain(`<@${id}> cannot play at this server’s tables`);
}

onEachStore((redisUrl) => {
  test('a moderator’s block closes every way to a seat in that server, until it is lifted', async () => {
    const club = await openClub({ redisUrl: redisUrl() });
    const { ana, ben, cleo, mo, standIn } = club;
    await club.deal(SINGLES);
    const result = await club.playOut();
    await block(club, ben);

    expectRefused(await club.press(ben, result, 'Rematch'), ben);
    expectRefused(await club.press(ana, result, 'Rematch'), ben);
    expectRefused(await club.type(ben, '/domino start'), ben);
    expectRefused(await club.type(ben, '/domino start thread:true'), ben);
    expectRefused(await club.type(ben, '/domino tournament'), ben);
    expectRefused(await club.type(ben, `/domino challenge player:<@${ana.id}>`), ben);
    expectRefused(await club.type(ana, `/domino challenge player:<@${ben.id}>`), ben);
    expect(standIn.threadsOf(club.channel)).toEqual([]);

    await club.type(ana, '/domino start');
    const refusal = await club.press(ben, club.table(), 'Join');
    expectRefused(refusal, ben);
    expect(labels(refusal)).toEqual(['Solo']);
    const back = standIn.addChannel();
    await club.type(ana, '/domino start private:true', back);
    await club.set(ana, ['Ben'], back);
    expect(ana.sees(back).at(-1)!.content).toContain(`<@${ben.id}> cannot play`);
    expect(ben.notifications).toEqual([]);
    await club.press(cleo, club.table(), 'Join');
    await club.press(ana, club.table(), 'Deal');
    expectRefused(await queueIn(club).call(ben), ben);
    expect(club.table().content).not.toContain('Ben');

    await club.type(ben, '/domino solo');
    expect(club.hand(ben).content).not.toContain('blocked');
    const abroad = standIn.addChannel({ guild: standIn.addGuild() });
    await club.deal('', [ben, ana], abroad);
    expect(club.mover([ben, ana], abroad)).toBeDefined();

    expect((await club.confirm(ben, '/domino forget-me')).content).toContain('Your block stays');
    expect((await club.type(mo, '/domino-admin block')).content).toContain(
      `1. Latest first: <@${ben.id}>`,
    );
    await club.type(mo, `/domino-admin unblock player:<@${ben.id}>`);
    await queueIn(club).call(ben);
    expect(club.table().content).toContain('Ben');
  });
});

test('whoever is blocked leaves their match, their line and their challenge, and the others play on', async () => {
  const club = await openClub();
  const { ana, ben, cleo, dev, standIn } = club;
  const other = standIn.addChannel();
  await club.deal(SINGLES);
  await queueIn(club).call(cleo);
  await queueIn(club).call(dev);
  const challenge = await club.type(cleo, `/domino challenge player:<@${dev.id}>`, other);
  await block(club, cleo);
  await block(club, ben);
  expect(club.table().content).not.toMatch(/Ben|Cleo/);
  expect(labels(standIn.current(challenge)!)).not.toContain('Accept');
  await club.type(ben, '/domino join');
  expect(club.table().content).not.toContain('Ben');
  await queueIn(club).finish([ana]);
  await club.wait(5 * SECOND_MS);
  expect(queueIn(club).latest().content).toMatch(/Dev/);
  expect(queueIn(club).latest().content).not.toMatch(/Ben|Cleo/);
});

test('a blocked entrant cannot enter again, and the tournament goes on without them', async () => {
  const evening = await openTournament(`format:singles ${SHORT}`, 5);
  const { ana, ben } = evening;
  await block(evening, ana);
  expect(evening.main().content).not.toContain('Ana');
  expectRefused(await evening.press(ana, evening.main(), 'Enter'), ana);
  await evening.begin();
  await block(evening, ben);
  expect(evening.waiting().flatMap(evening.seatedIn)).toHaveLength(3);
  for (let minutes = 0; minutes < 6; minutes++) {
    await evening.pass(30 * SECOND_MS);
    expect(evening.waiting().flatMap(evening.seatedIn)).not.toContain(ben);
  }
});

test('a blocked organiser can no longer run their tournament, and a moderator still can', async () => {
  const club = await openClub();
  const { ana, ben, mo } = club;
  const main = await club.type(ana, '/domino tournament');
  await club.press(ben, main, 'Enter');
  await block(club, ana);
  expectRefused(await club.press(ana, main, 'Organise'), ana);
  expectRefused(await club.press(ana, main, 'Begin'), ana);
  expect(labels(await club.press(mo, main, 'Organise'))).toContain('Settings');
});

test('a bot is not blocked, nor anyone without Confirm', async () => {
  const club = await openClub();
  const { mo, ana, standIn } = club;
  expect(
    (await club.type(mo, `/domino-admin block player:<@${standIn.applicationId}>`)).content,
  ).toContain('Bots cannot play');
  const question = await club.type(mo, `/domino-admin block player:<@${ana.id}>`);
  await club.press(mo, question, 'Cancel');
  expect((await club.type(mo, '/domino-admin unblock')).content).toContain('Nobody is blocked');
  expect((await club.type(mo, `/domino-admin unblock player:<@${ana.id}>`)).content).toContain(
    'No moderator here',
  );
});
