import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../src/base/clock.ts';
import { StoreUnavailable } from '../../../src/base/store-unavailable.ts';
import { openClub, sceneOf } from '../../support/club.ts';
import { inMemory } from '../../support/in-memory.ts';

// A clock never charges for the bot's own failures. A turn here lasts two minutes.

const TURN_MS = 2 * MINUTE_MS;

async function dealt() {
  const { database, stores } = inMemory();
  const club = await openClub({ bot: { database } });
  await club.deal('rules:block hand:all');
  const [id] = await stores.tableStore.idsIn(club.channel.guild.id);
  const stored = async () =>
    (await stores.tableStore.load({ scopeId: club.channel.guild.id, id }))!;
  const laid = async () => (await stored()).match!.round.board.length;

  /** The turn runs out after this long, and no more than a few seconds later. */
  async function expectTimeLeft(ms: number) {
    const before = await laid();
    await club.wait(ms - SECOND_MS);
    expect(await laid()).toBe(before);
    await club.wait(5 * SECOND_MS);
    expect(await laid()).toBe(before + 1);
  }
  return { club, database, stored, laid, expectTimeLeft };
}

test('a frozen process gives back the time that it was stopped', async () => {
  const { club, expectTimeLeft } = await dealt();
  await club.wait(20 * SECOND_MS);
  club.clock.freeze(3 * MINUTE_MS);
  await club.wait(0);
  await expectTimeLeft(100 * SECOND_MS);
});

test('a store that cannot grow gives back the time since it refused a move', async () => {
  const { club, database, laid, expectTimeLeft } = await dealt();
  await club.wait(20 * SECOND_MS);
  const write = database.write.bind(database);
  // As on a full disk, a write that fits in the space already taken still goes through.
  database.write = (partition, expected, changes) =>
    changes.some((change) => change.key?.includes(':table:'))
      ? Promise.reject(new StoreUnavailable('Full'))
      : write(partition, expected, changes);
  await club.move(club.mover()!);
  for (let minutes = 0; minutes < 4; minutes++) await club.wait(MINUTE_MS);
  database.write = write;
  await club.wait(2 * SECOND_MS);
  expect([await laid(), club.errors.splice(0).length > 0]).toEqual([0, true]);
  await expectTimeLeft(100 * SECOND_MS);
});

test('a turn that could not be shown starts when it is', async () => {
  const { club, laid, expectTimeLeft } = await dealt();
  const down = club.standIn.fail(['editReply', 'editMessage', 'postMessage'], {
    status: 503,
    times: Infinity,
  });
  await club.move(club.mover()!);
  for (let minutes = 0; minutes < 5; minutes++) await club.wait(MINUTE_MS);
  expect(await laid()).toBe(1);
  down.lift();
  while (sceneOf(club.table()).board.length === 0) await club.wait(2 * SECOND_MS);
  await expectTimeLeft(TURN_MS);
});

test('a turn is not charged while the player’s own hand fails to show it, though the table does', async () => {
  const { club, laid } = await dealt();
  const mover = club.mover()!;
  club.standIn.fail(({ body }) => `${body?.content}`.includes('**Your turn**'), {
    status: 503,
    times: Infinity,
  });
  await club.move(mover);
  expect(sceneOf(club.table()).board).toHaveLength(1);
  for (let minutes = 0; minutes < 5; minutes++) await club.wait(MINUTE_MS);
  expect(await laid()).toBe(1);
});

test('a table that cannot be shown for an hour closes unrated, with nobody timed out', async () => {
  const { club, stored } = await dealt();
  club.standIn.killTokens(() => true);
  club.standIn.denyBot(club.channel, 'ViewChannel');
  await club.wait(TURN_MS);
  await club.wait(HOUR_MS - TURN_MS);
  expect((await stored()).ended).toBeNull();
  await club.wait(TURN_MS);
  const { ended, seats } = await stored();
  // The first turn was shown, and ran out fairly.
  expect([ended?.how, seats.map((seat) => seat.timeouts).sort()]).toEqual(['unreachable', [0, 1]]);
});
