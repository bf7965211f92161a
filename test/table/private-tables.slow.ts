import { expect, test } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { openClub, tilesOn } from '../support/club.ts';
import { openAnywhere } from './anywhere/scene.ts';

async function privateLobby() {
  const club = await openClub();
  await club.type(club.ana, '/domino start private:true rules:block hand:3');
  const invite = (names: string[]) => club.set(club.ana, names);
  return { club, invite, ...club };
}

test('seats only those whom the host picks, once they accept', async () => {
  const { club, invite, ana, ben, cleo, dev } = await privateLobby();
  expect((await club.press(dev, club.table(), 'Join')).content).toContain('private');
  expect((await club.type(dev, '/domino join')).content).toContain('private');
  expect((await club.settings(dev)).selects).toEqual([]);

  await invite(['Ben', 'Cleo']);
  const [invitation] = ben.notifications;
  expect(cleo.notifications).toEqual([invitation]);
  await club.press(ben, invitation!, 'Accept');
  expect((await club.type(ana, '/domino deal')).content).toContain('Not everyone');
  expect((await club.press(cleo, invitation!, 'Decline')).content).toBe(
    `<@${ana.id}>: Cleo declined the invitation.`,
  );
  await invite(['Dev']);
  await club.press(dev, club.table(), 'Join');
  expect([ana, ben, dev].map((user) => tilesOn(club.hand(user)).length)).toEqual([3, 3, 3]);
  expect([ben, cleo, dev].map((user) => user.notifications.length)).toEqual([1, 1, 1]);
});

const lapsesAt = ({ content }: { content: string }) =>
  Number(/<t:(\d+)/.exec(content)![1]) * SECOND_MS;

test('each invitation lapses at the time that it shows, whoever is invited later', async () => {
  const { club, invite, ben, cleo } = await privateLobby();
  await invite(['Ben']);
  await club.wait(6 * MINUTE_MS);
  await invite(['Cleo']);
  const [first, second] = [ben.notifications[0]!, cleo.notifications[0]!];
  await club.wait(lapsesAt(first) - club.clock.now() - 2 * SECOND_MS);
  expect(club.table().content).toContain('Ben');
  await club.wait(4 * SECOND_MS);
  expect(club.table().content).not.toContain('Ben');
  expect(club.publicIn().map(({ id }) => id)).not.toContain(first.id);

  await club.wait(lapsesAt(second) - club.clock.now() - 2 * SECOND_MS);
  await club.press(cleo, second, 'Accept');
  await club.press(club.ana, club.table(), 'Deal');
  expect(tilesOn(club.hand(cleo))).toHaveLength(3);
});

test('once the later guest has accepted, the lobby shows the earlier one’s time', async () => {
  const { club, invite, ben, cleo } = await privateLobby();
  await invite(['Ben']);
  await club.wait(6 * MINUTE_MS);
  await invite(['Cleo']);
  await club.press(cleo, cleo.notifications[0]!, 'Accept');
  expect(lapsesAt(club.table())).toBe(lapsesAt(ben.notifications[0]!));
  await club.wait(4 * MINUTE_MS + 2 * SECOND_MS);
  expect(club.table().content).not.toContain('Ben');
});

test('a second pick in one menu does not invite a decliner again', async () => {
  const { club, ana, ben, cleo } = await privateLobby();
  const settings = await club.settings(ana);
  await club.choose(ana, settings, ['Ben']);
  await club.press(ben, ben.notifications[0]!, 'Decline');
  await club.choose(ana, settings, ['Cleo']);
  expect([ben, cleo].map((user) => user.notifications.length)).toEqual([1, 1]);
});

test('people who were refused for want of seats are not sent again with the next pick', async () => {
  const { club, ana, ben, cleo, dev } = await privateLobby();
  await club.type(ana, '/domino start rules:partnership computers:2');
  const settings = await club.settings(ana);
  expect((await club.choose(ana, settings, ['Ben', 'Cleo'])).content).toContain('four players');
  await club.choose(ana, settings, ['Dev']);
  expect([ben, cleo, dev].map((user) => user.notifications.length)).toEqual([0, 0, 1]);
});

test('someone who has turned challenges off is not invited', async () => {
  const { club, invite, ben, cleo } = await privateLobby();
  await club.press(ben, await club.type(ben, '/domino challenge player:Ben'), /off/);
  expect((await invite(['Ben', 'Cleo'])).content).toContain('I did not invite Ben');
  expect([ben, cleo].map((user) => user.notifications.length)).toEqual([0, 1]);
});

test('it stays private in a thread, and in its rematch', async () => {
  const { club, invite, ana, ben, cleo, dev } = await privateLobby();
  await club.press(cleo, await club.type(cleo, '/domino start private:true'), 'Play in a thread');
  const [thread] = club.standIn.threadsOf(club.channel);
  expect((await club.press(dev, club.table(thread), 'Join')).content).toContain('private');

  await invite(['Ben']);
  await club.press(ben, club.table(), 'Join');
  await club.type(ben, '/domino leave');
  await club.confirm(ana, '/domino end');
  await club.press(ana, club.table(), 'Rematch');
  expect((await club.type(dev, '/domino join')).content).toContain('private');
});

test('the host can open it to everyone', async () => {
  const { club, ana, dev } = await privateLobby();
  await club.type(ana, '/domino start private:false');
  await club.press(dev, club.table(), 'Join');
  expect(club.table().content).toContain('Dev');
});

test('in a group DM the invitation is a follow-up, and a guest needs no app', async () => {
  const { club, ana, ben, cleo, group } = await openAnywhere();
  await club.type(ana, '/domino start private:true rules:block hand:3', group);
  await club.set(ana, ['Ben'], group);
  expect((await club.press(cleo, club.table(group), 'Join')).content).toContain('private');
  await club.press(ben, ben.notifications[0]!, 'Accept');
  expect([ana, ben].map((user) => tilesOn(club.hand(user, group)).length)).toEqual([3, 3]);
});

test('nobody is asked to be a partner at a table that would not seat them', async () => {
  const club = await openClub();
  const { ana, ben, dev } = club;
  await club.type(ana, '/domino start private:true rules:partnership');
  await club.set(ana, ['Ben']);
  expect((await club.type(ben, '/domino join partner:Dev')).content).toContain('must invite');
  expect(dev.notifications).toEqual([]);
  await club.type(ben, '/domino join partner:Ana');
  await club.press(ana, ana.notifications.at(-1)!, 'Accept');
  expect(club.table().content).toMatch(/Team A: Ana.*Ben/);
});

test('a guest without the app can stop invitations from the invitation itself', async () => {
  const { club, ana, ben, group } = await openAnywhere();
  await club.type(ana, '/domino start private:true', group);
  const invite = () => club.set(ana, ['Ben'], group);
  await invite();
  const answer = await club.press(ben, ben.notifications[0]!, 'Turn challenges off');
  expect(answer.content).toContain('Nobody can mention you');
  expect(club.table(group).content).not.toContain('Ben');
  expect((await invite()).content).toContain('I did not invite Ben');
  expect(ben.notifications).toHaveLength(1);
});

test('an invitation that was never posted holds no seat, and can be sent again', async () => {
  const { club, invite, ben } = await privateLobby();
  const outage = club.standIn.fail('postMessage', { status: 503, times: Infinity });
  await invite(['Ben']);
  await club.wait(30 * SECOND_MS);
  outage.lift();
  await invite(['Ben']);
  await club.wait(30 * SECOND_MS);
  expect(ben.notifications).toHaveLength(1);
  await club.press(ben, ben.notifications[0]!, 'Accept');
  expect(tilesOn(club.hand(ben))).toHaveLength(3);
});
