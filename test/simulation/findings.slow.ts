import { expect, test } from 'vitest';
import { SECOND_MS } from '../../src/base/clock.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import { loadMessages } from '../../src/platform/delivery/store.ts';
import { LATE_LANDING_MS } from '../../src/platform/delivery/updates.ts';
import { showJob } from '../../src/table/store/jobs.ts';
import { type Club, openClub } from '../support/club.ts';
import { inMemory } from '../support/in-memory.ts';
import { buttonsFor, has, isHand, tableIdOf } from './buttons.ts';

// Faults that need too rare a coincidence to be left to a seed.

const REMINDED_AFTER_MS = 30 * SECOND_MS;

async function dealt(...options: Parameters<typeof openClub>) {
  const club = await openClub(...options);
  await club.deal('rules:block target:0');
  return club;
}

const remindersIn = (club: Club) => club.publicIn().filter((message) => has(message, 'fetch'));

test('a reminder that seemed to fail is cleared away, though its id was never returned', async () => {
  const club = await dealt();
  club.standIn.fail('followUp', { status: 503, applied: true });
  await club.wait(REMINDED_AFTER_MS);
  await club.settle();
  expect(remindersIn(club)).toHaveLength(1);
  await club.move(club.mover()!);
  await club.wait(LATE_LANDING_MS + SECOND_MS);
  expect(remindersIn(club)).toEqual([]);
});

test.each([0, LATE_LANDING_MS + SECOND_MS])(
  'a repost that brings back an attempt from %i ms before shows the latest move at once',
  async (ms) => {
    const club = await dealt();
    for (let said = 0; said < 8; said++) club.mo.say(club.channel, 'Hello');
    await club.settle();
    club.standIn.fail(({ route, body }) => route === 'followUp' && !body.flags, {
      status: 429,
      scope: 'shared',
      times: Infinity,
    });
    club.standIn.fail('postMessage', { status: 503, applied: true });
    await club.move(club.mover()!);
    await club.settle();
    const earlier = club.table();
    await club.wait(ms);
    await club.move(club.mover()!);
    // By the later time, the attempt has been deleted as a stray.
    expect(club.tablesIn().map(({ id }) => id === earlier.id)).toEqual([ms === 0]);
    expect(club.table().content).not.toBe(earlier.content);
  },
);

test('a hand is never written into a public message that another process has answered for', async () => {
  const club = await dealt();
  await club.wait(REMINDED_AFTER_MS);
  const player = club.mover()!;
  const press = player.press(remindersIn(club)[0]!, 'My hand', { hold: true });
  const path = `/interactions/${press.id}/${press.token}/callback`;
  club.standIn.handle({ method: 'POST', path, body: { type: 6 } });
  club.standIn.fail((call) => call.path === path, { status: 503 });
  const shownToAll: string[] = [];
  club.standIn.onMessage((one) => !one.ephemeral && has(one, 'refresh') && shownToAll.push(one.id));
  press.deliver();
  await club.settle();
  // The vote changes every hand, and leaves the reminder where it is.
  await club.type(player === club.ana ? club.ben : club.ana, '/domino end');
  expect(shownToAll).toEqual([]);
  expect(press.replies.filter(isHand)).toHaveLength(1);
});

test('a hand is put right after an answer that timed out lands on top of later ones', async () => {
  const club = await dealt();
  const player = club.mover()!;
  club.standIn.fail('callback', { status: 503 });
  const press = await club.done(player.press(club.hand(player), 'Refresh'));
  const right = club.hand(player).content;
  const path = `/webhooks/${club.standIn.applicationId}/${press.token}/messages/@original`;
  club.standIn.handle({ method: 'PATCH', path, body: { content: 'An earlier turn' } });
  await club.wait(LATE_LANDING_MS + SECOND_MS);
  expect(club.hand(player).content).toBe(right);
});

test('a player whose move was made is not told to try again when the store then fails', async () => {
  const { database } = inMemory();
  const club = await dealt({ bot: { database } });
  const player = club.mover()!;
  const write = database.write.bind(database);
  database.write = (...args) => {
    database.write = () => Promise.reject(new StoreUnavailable('Down'));
    return write(...args);
  };
  await club.move(player);
  database.write = write;
  expect(club.errors.splice(0)).not.toEqual([]);
  expect(player.sees(club.channel).at(-1)).toBe(club.hand(player));
  expect(club.mover()).not.toBe(player);
});

test('a note on missing permissions is stored before it is shown, so a crash cannot strand it', async () => {
  const { database } = inMemory();
  const club = await dealt({ bot: { database } });
  const ref = { scopeId: club.channel.guild.id, id: tableIdOf(club.table())! };
  const whenShown = [];
  club.standIn.onMessage(({ content }) => {
    if (content.includes('I lack')) whenShown.push(loadMessages(database, showJob(ref)));
  });
  club.standIn.denyBot(club.channel, 'SendMessages');
  await club.press(club.ana, club.hand(club.ana), 'Refresh');
  const { lacks, lease } = await whenShown[0];
  expect(lacks).toEqual(['SendMessages']);
  expect(lease).not.toBeNull();
});

test('a result is put back when a slow process writes an earlier turn over it', async () => {
  const { database, stores } = inMemory();
  const club = await dealt({ bot: { database } });
  const ref = { scopeId: club.channel.guild.id, id: tableIdOf(club.table())! };
  const player = club.mover()!;
  const question = await club.type(club.mo, '/domino end');
  const slow = club.standIn.hold(({ body }) => `${body?.content}`.startsWith('**Block**'));
  const [id] = buttonsFor(club.hand(player), 'play');
  player.press(club.hand(player), id!);
  await club.standIn.until(() => slow.hits);

  // Logging in, the second process takes the lease from the first.
  const other = await club.second(database);
  const end = club.mo.press(question, 'Confirm', { hold: true });
  other.bot.interaction(end.payload);
  await other.bot.idle();
  const result = club.table().content;
  expect(club.isOver()).toBe(true);
  expect((await stores.tableStore.load(ref))!.ended).not.toBeNull();

  const shown: string[] = [];
  club.standIn.onMessage((one) => !one.ephemeral && shown.push(one.content));
  slow.lift();
  await club.wait(0);
  expect(shown).toEqual([expect.stringContaining('to play'), result]);
});
