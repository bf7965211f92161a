import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/base/clock.ts';
import { StoreUnavailable } from '../../../src/base/store-unavailable.ts';
import { POSTING_MS } from '../../../src/features/challenge/model/challenges.ts';
import { labels, openClub, sceneOf, tilesOn } from '../../support/club.ts';
import { inMemory } from '../../support/in-memory.ts';
import { openAnywhere } from '../../table/anywhere/scene.ts';

async function challenged(choices = 'rules:block') {
  const club = await openClub();
  const asked = await club.type(club.ana, `/domino challenge player:Ben ${choices}`);
  const again = () => club.type(club.ana, '/domino challenge player:Ben');
  const shown = () => club.publicIn().find(({ id }) => id === asked.id)!;
  return { club, asked, again, shown, ...club };
}

test('an accepted challenge is played to its end, and recorded', async () => {
  const { club, asked, ana, ben } = await challenged();
  await club.press(ben, asked, 'Accept');
  expect((await club.playOut()).content).toMatch(/wins/);
  expect((await club.type(ana, '/domino history')).content).toContain('Block');
});

test('Fair deal does not claim that a challenge showed its fingerprint before the deal', async () => {
  const { club, asked, ana, ben } = await challenged('rules:classic');
  expect(labels(asked)).not.toContain('Fair deal');
  await club.press(ben, asked, 'Accept');
  const { content } = await club.more(ana, await club.playOut(), 'Fair deal');
  expect(content).toContain('nothing proves that the key was chosen in advance');
  expect(content).not.toMatch(/could be read|could not be changed/);
});

test('the user command asks too, and Accept works after a restart', async () => {
  const club = await openClub();
  const asked = await club.userCommand(club.ana, 'Challenge to dominoes', club.ben);
  await club.restart(MINUTE_MS);
  await club.press(club.ben, asked, 'Accept');
  expect([club.ana, club.ben].map((user) => tilesOn(club.hand(user)).length)).toEqual([7, 7]);
});

test('it holds no channel, and is dealt in one thread if someone has taken it', async () => {
  const { club, asked, shown, ana, ben, cleo } = await challenged();
  await club.type(cleo, '/domino start');
  for (const press of [ben, ben].map((user) => user.press(asked, 'Accept'))) await club.done(press);
  const threads = club.standIn.threadsOf(club.channel);
  expect(threads).toHaveLength(1);
  expect(shown().content).toContain(`<#${threads[0]!.id}>`);
  expect(ana.notifications.at(-1)!.content).toContain('was accepted');
  expect(club.table(threads[0]).content).toMatch(/Ana: 7 tiles.*Ben: 7 tiles/);
  expect(club.table().content).toContain('Cleo');
});

test('where there is no room it stays open, to be accepted later', async () => {
  const club = await openClub();
  const { ana, ben, cleo } = club;
  const thread = club.standIn.addThread(club.channel);
  const asked = await club.type(ana, '/domino challenge player:Ben', thread);
  await club.type(cleo, '/domino start', thread);
  expect((await club.type(ana, '/domino challenge player:Dev', thread)).content).toContain(
    'already',
  );
  expect((await club.press(ben, asked, 'Accept')).content).toContain('stays open');
  await club.type(cleo, '/domino end', thread);
  await club.press(ben, asked, 'Accept');
  expect(tilesOn(club.hand(ben, thread))).toHaveLength(7);
});

test('in a game for pairs the two are opponents, each with a computer', async () => {
  const { club, asked, ben } = await challenged('rules:partnership');
  expect(asked.content).toContain('computer as partner');
  await club.press(ben, asked, 'Accept');
  const { seats } = sceneOf(club.table());
  expect(seats).toHaveLength(4);
  expect(seats.slice(0, 2).map(({ names }) => names[0])).toEqual(['Ana', 'Ben']);
});

test('it lapses without a ping, and a late press changes nothing', async () => {
  const { club, asked, shown, ana, ben } = await challenged();
  await club.wait(10 * MINUTE_MS);
  expect([shown().content, labels(shown())]).toEqual(['-# This challenge has lapsed.', []]);
  expect([ana, ben].map((user) => user.notifications.length)).toEqual([0, 1]);
  expect((await club.pressStale(ben, asked, 'Accept')).content).toContain('no longer open');
  expect(club.tablesIn()).toEqual([]);
});

test('in a DM, one that lapsed while the bot was away is closed by the next press', async () => {
  const { club, ana, ben, dm } = await openAnywhere();
  const asked = await club.userCommand(ana, 'Challenge to dominoes', ben, dm);
  await club.restart(HOUR_MS);
  await club.press(ben, asked, 'Accept');
  const shown = club.standIn.current(asked)!;
  expect([shown.content, labels(shown)]).toEqual(['-# This challenge is no longer open.', []]);
});

test('a stale Decline leaves the table as it is', async () => {
  const { club, asked, shown, ben } = await challenged();
  await club.press(ben, asked, 'Accept');
  expect((await club.pressStale(ben, asked, 'Decline')).content).toContain('was accepted');
  expect(labels(shown())).toContain('My hand');
});

test('one person is asked three times a day at most, and not for an hour after a no', async () => {
  const { club, asked, shown, again, ana, ben } = await challenged();
  expect((await again()).content).toContain('already challenged Ben');
  expect((await club.type(ben, '/domino challenge player:Ana')).content).toContain('**Accept**');
  await club.press(ben, asked, 'Decline');
  expect(shown().content).toContain('Ben declined');
  await club.wait(59 * MINUTE_MS);
  expect((await again()).content).toContain('You can challenge Ben again');
  await club.wait(MINUTE_MS);

  await club.press(ana, await again(), 'Decline');
  expect((await again()).ephemeral).toBe(true);
  await club.wait(10 * MINUTE_MS);
  await again();
  await club.wait(5 * HOUR_MS);
  expect((await again()).ephemeral).toBe(true);
  expect(ben.notifications).toHaveLength(3);
  await club.wait(DAY_MS);
  expect((await again()).ephemeral).toBe(false);
});

test('nobody can ping more than ten people an hour', async () => {
  const club = await openClub();
  const replies = [];
  for (const letter of 'abcdefghijk') {
    const guest = club.standIn.addUser({ name: `Guest${letter}` });
    replies.push(await club.userCommand(club.ana, 'Challenge to dominoes', guest));
    await club.wait(1000);
  }
  expect(replies.map((reply) => reply.ephemeral)).toEqual([...Array(10).fill(false), true]);
});

test('a person can turn challenges off, which declines this one, and on again', async () => {
  const { club, asked, shown, ben, cleo } = await challenged();
  await club.press(ben, asked, 'Turn challenges off');
  expect(shown().content).toContain('Ben declined');
  const ask = () => club.type(cleo, '/domino challenge player:Ben');
  expect((await ask()).content).toContain('has turned challenges off');
  const own = await club.type(ben, '/domino challenge player:Ben');
  expect(own).toMatchObject({ ephemeral: true, content: expect.stringContaining('both hands') });
  expect(labels(own)).toEqual(['Solo', 'Turn challenges on']);
  await club.press(ben, own, 'Turn challenges on');
  expect((await ask()).ephemeral).toBe(false);
});

test('a request to be a partner does not notify someone who has turned challenges off', async () => {
  const { club, asked, ben, cleo, dev } = await challenged();
  await club.press(ben, asked, 'Turn challenges off');
  await club.type(cleo, '/domino start rules:partnership');
  for (const name of ['Ben', 'Dev']) await club.type(cleo, `/domino join partner:${name}`);
  expect(ben.notifications).toEqual([asked]);
  expect(dev.notifications).toHaveLength(1);
});

test('forget-me closes a challenge', async () => {
  const { club, asked, shown, ana, ben } = await challenged();
  await club.press(ana, await club.type(ana, '/domino forget-me'), 'Confirm');
  expect(shown().content).not.toContain('Ana');
  expect((await club.pressStale(ben, asked, 'Accept')).content).toContain('no longer open');
});

test('challenging the bot starts a solo game, and another bot is refused kindly', async () => {
  const club = await openClub();
  const { ana, standIn } = club;
  const other = standIn.addUser({ name: 'Jukebox', bot: true });
  expect(await club.userCommand(ana, 'Challenge to dominoes', other)).toMatchObject({
    ephemeral: true,
    content: expect.stringContaining('jukebox is a bot'),
  });
  await club.userCommand(ana, 'Challenge to dominoes', standIn.world.bot);
  expect(tilesOn(club.hand(ana))).not.toEqual([]);
  expect(club.publicIn()).toEqual([]);
});

test('in a DM, a friend without the app accepts and plays the match out', async () => {
  const { club, ana, ben, dm } = await openAnywhere();
  const asked = await club.userCommand(ana, 'Challenge to dominoes', ben, dm);
  expect(labels(asked)).toContain('Forget me');
  await club.wait(9 * MINUTE_MS);
  await club.press(ben, asked, 'Accept');
  await club.press(ana, ana.notifications.at(-1)!, 'Ready');
  expect([ana, ben].map((user) => tilesOn(club.hand(user, dm)).length)).toEqual([7, 7]);
  expect((await club.playOut([ana, ben], dm)).content).toContain('Wins here');
});

test('where replies are forced to be private, nobody is asked', async () => {
  const { club, ana, ben, elsewhere, standIn } = await openAnywhere();
  standIn.denyUser(ana, 'UseExternalApps');
  const answer = await club.userCommand(ana, 'Challenge to dominoes', ben, elsewhere);
  expect(answer.content).toContain('only to you');
  expect(ben.notifications).toEqual([]);
});

test('in a DM, the table keeps the language of the challenge', async () => {
  const { club, ana, ben, dm } = await openAnywhere();
  ana.locale = 'de';
  await club.press(ben, await club.userCommand(ana, 'Challenge to dominoes', ben, dm), 'Annehmen');
  expect(labels(club.table(dm))).toContain('Meine Steine');
});

test.for(['normal', 'slow'])(
  'the challenger is told once of a yes on the %s clock, with the way to their hand',
  async (clock) => {
    const { club, asked, ana, ben } = await challenged(`rules:block clock:${clock}`);
    await club.press(ben, asked, 'Accept');
    await club.wait(2000);
    expect(ana.notifications.map(labels)).toEqual([['My hand']]);
    expect(tilesOn(await club.press(ana, ana.notifications[0]!, 'My hand'))).toHaveLength(7);
  },
);

test('the challenger is told once of a no, with the way to another game', async () => {
  const { club, asked, ana, ben } = await challenged();
  await club.press(ben, asked, 'Decline');
  await club.pressStale(ben, asked, 'Decline');
  expect(ana.notifications.map(({ content }) => content)).toEqual([
    expect.stringContaining('Ben declined your challenge'),
  ]);
  expect(labels(await club.press(ana, ana.notifications[0]!, 'Play'))).toContain('Join');
});

test('a slow challenge can be accepted after two days and a restart', async () => {
  const { club, asked, ana, ben } = await challenged('rules:block clock:slow');
  expect(asked.content).toContain('Slow');
  await club.restart(2 * DAY_MS);
  await club.press(ben, asked, 'Accept');
  await club.wait(2000);
  const [thread] = club.standIn.threadsOf(club.channel);
  expect(ana.notifications.map(({ channel }) => channel.id)).toEqual([thread!.id]);
  for (const user of [ana, ben])
    expect(tilesOn(await club.press(user, club.table(thread), 'My hand'))).toHaveLength(7);
});

test('a slow challenge lapses after three days, and its message says so', async () => {
  const { club, shown } = await challenged('clock:slow');
  await club.wait(3 * DAY_MS - MINUTE_MS);
  expect(labels(shown())).toContain('Accept');
  await club.wait(MINUTE_MS);
  expect([shown().content, labels(shown())]).toEqual(['-# This challenge has lapsed.', []]);
});

test('without the bot the slow clock is not offered, and one that is typed becomes normal', async () => {
  const { club, ana, dm, channel } = await openAnywhere();
  const suggested = async (line: string, where: typeof dm) =>
    (await club.done(ana.autocomplete(where, line))).answer!.choices!.map(({ value }) => value);
  for (const line of ['/domino start clock:', '/domino challenge player:Ben clock:']) {
    expect(await suggested(line, channel)).toEqual(['fast', 'normal', 'slow']);
    expect(await suggested(line, dm)).toEqual(['fast', 'normal']);
  }
  const note = await club.type(ana, '/domino challenge player:Ben clock:Slow', dm);
  expect(note.content).toContain('The slow clock needs the bot');
  expect(club.publicIn(dm).at(-1)!.content).toContain('Normal');
  expect((await club.type(ana, '/domino start clock:glacial', dm)).content).toContain('Choose one');
  await club.type(ana, '/domino start', dm);
  const menus = JSON.stringify((await club.settings(ana, dm)).selects);
  expect(['"fast"', '"slow"'].map((pace) => menus.includes(pace))).toEqual([true, false]);
});

test('a challenge that Discord did not post does not exist, so the retry works', async () => {
  const club = await openClub();
  const ask = () => club.type(club.ana, '/domino challenge player:Ben clock:slow');
  club.standIn.fail('callback', { status: 503, times: 3 });
  await ask();
  expect(club.publicIn()).toEqual([]);
  expect([await ask()]).toEqual(club.ben.notifications);
});

test('a challenge that was stored just before a crash goes, and counts towards no limit', async () => {
  const { database } = inMemory();
  const club = await openClub({ bot: { database } });
  const ask = () => club.type(club.ana, '/domino challenge player:Ben clock:slow');
  // The process stores the challenge, and gets no further.
  const write = database.write.bind(database);
  database.write = async (partition, expected, changes) => {
    const written = await write(partition, expected, changes);
    if (!changes.some((one) => 'key' in one && one.key.endsWith(':challenges'))) return written;
    database.write = () => Promise.reject(new StoreUnavailable('Down'));
    throw new StoreUnavailable('Down');
  };
  await ask();
  database.write = write;
  expect(club.errors.splice(0)).not.toEqual([]);
  await club.restart(0, { database });
  expect(club.publicIn()).toEqual([]);
  expect((await ask()).content).toContain('already challenged Ben');
  await club.wait(POSTING_MS);
  expect([await ask()]).toEqual(club.ben.notifications);
});
