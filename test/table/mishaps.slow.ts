import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/base/clock.ts';
import { partitionOf } from '../../src/base/scope.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import { BURST } from '../../src/platform/discord/click-limit.ts';
import { TOMBSTONE_MS } from '../../src/table/model/timers.ts';
import { tableStore } from '../../src/table/store/tables.ts';
import { type Club, labels, openClub, sceneOf, tilesOn } from '../support/club.ts';
import { inMemory } from '../support/in-memory.ts';
import { DURABLE, eventually, hasRedis, startProxy, startRedis } from '../support/redis.ts';
import { scribe } from '../support/scribe.ts';

const GAME = 'rules:block hand:all';
const laid = (club: Club, where = club.channel) => sceneOf(club.table(where)).board.length;
const failures = (club: Club) =>
  club.requests.filter(({ status }) => status >= 400).map(({ route, code }) => `${route} ${code}`);

async function dealt(options = {}, choices = GAME) {
  const club = await openClub(options);
  await club.deal(choices);
  return club;
}

describe('the table’s message', () => {
  test('follows the conversation after eight messages, without leaving a copy', async () => {
    const club = await dealt();
    const first = club.table();
    const chat = async (count) => {
      for (let n = 0; n < count; n++) club.cleo.say(club.channel, 'go on then');
      await club.settle();
      await club.step();
    };
    await chat(7);
    expect(club.table().id).toBe(first.id);
    await chat(1);
    expect(club.tablesIn()).toEqual([club.cleo.sees(club.channel).at(-1)]);
    // The hand of the player on turn comes down with it.
    const mover = club.mover()!;
    expect(mover.sees(club.channel).at(-1)).toBe(club.hand(mover));
    expect(club.handsOf(mover)).toHaveLength(1);
    const second = club.table();
    await chat(1);
    expect(club.table().id).toBe(second.id);
  });

  test('is posted again on a move once it is 50 minutes old, and by /domino board', async () => {
    const club = await dealt({}, `${GAME} clock:slow thread:false`);
    const ids = new Set([club.table().id]);
    await club.wait(50 * MINUTE_MS);
    await club.step();
    ids.add(club.table().id);
    await club.type(club.cleo, '/domino board');
    expect(ids.add(club.table().id).size).toBe(3);
    expect(club.tablesIn()).toHaveLength(1);
  });

  /** Plays a round by the hands alone, and has the next one dealt. */
  async function playRound(club: Club, moveMs: number) {
    while (!labels(club.table()).includes('Next round')) {
      await club.wait(moveMs);
      await club.step();
    }
    for (const user of [club.ana, club.ben]) await club.press(user, club.hand(user), 'Next round');
  }

  test('moves to a fresh token between long rounds, with the hands below it', async () => {
    const club = await dealt({}, `${GAME} target:500`);
    const ids = new Set([club.table().id]);
    await playRound(club, 0);
    expect(ids.add(club.table().id).size).toBe(1);
    for (const count of [2, 3]) {
      await playRound(club, 25_000);
      expect(ids.add(club.table().id).size).toBe(count);
      for (const user of [club.ana, club.ben]) {
        const seen = user.sees(club.channel);
        expect(seen.slice(-2)).toEqual([club.table(), club.hand(user)]);
        // A message that a follow-up refers to is cut to a line, and deleted once none does.
        expect(seen.slice(0, -2).map(({ content }) => content)).toEqual([
          '-# Continued further down.',
        ]);
        for (const { origin } of seen.slice(-2))
          expect(club.channel.posts.has(origin!.originalId!)).toBe(true);
      }
    }
    expect(club.cleo.sees(club.channel)).toEqual([club.table()]);
    expect(club.requests.filter(({ route }) => route === 'editMessage')).toEqual([]);
    expect(failures(club)).toEqual([]);
  });

  test.each([
    ['fails', { status: 503 }],
    ['seems to fail', { status: 503, applied: true }],
  ])('is edited in place if that move %s, and leaves no copy', async (_, fault) => {
    const club = await dealt({}, `${GAME} target:500`);
    const { id } = club.table();
    club.standIn.fail('followUp', fault);
    await playRound(club, 25_000);
    expect(club.tablesIn()[0]).toMatchObject({ id, content: expect.stringContaining('Round 2') });
    await club.settle();
    await club.wait(20_000);
    expect(club.tablesIn()).toHaveLength(1);
  });

  test('is posted again when it is deleted', async () => {
    const club = await dealt();
    club.standIn.deleteMessage(club.table());
    await club.settle();
    // The edit would reveal a nonce that had fetched a deleted message.
    expect(club.table().editedAt).toBeTruthy();
    await club.step();
    expect([club.tablesIn().length, laid(club)]).toEqual([1, 1]);
  });

  test.each([
    ['a server error', { status: 503 }],
    ['a server error after the edit was made', { status: 500, applied: true }],
    ['a dropped connection', { drop: true }],
    ['a rate limit', { status: 429, retryAfterMs: 50 }],
  ])('converges after %s', async (_, fault) => {
    const club = await dealt();
    const mover = club.mover()!;
    club.standIn.fail('editReply', { ...fault, times: 2 });
    await club.move(mover);
    // The library keeps a rate limit by the real clock, so the bot may have to ask more than once.
    await eventually(async () => {
      await club.wait(2000);
      expect([laid(club), club.mover()]).toEqual([1, mover === club.ana ? club.ben : club.ana]);
    });
  });

  test('is kept up through the channel when tokens die, and a dead one is tried once', async () => {
    const club = await dealt();
    const mover = club.mover()!;
    club.standIn.killTokens();
    await club.move(mover);
    await club.wait(2 * MINUTE_MS);
    expect(laid(club)).toBe(2);
    expect(failures(club)).toEqual(['editReply 50027', 'editReply 50027']);
  });
});

test('a server that may not upload plays by alt text, and is asked again after an hour', async () => {
  const club = await openClub();
  const odd = club.standIn.addUser({ name: 'odd', nick: '```**x**' });
  const ban = club.standIn.fail(({ files }) => files.length > 0, {
    error: 'uploadsRestricted',
    times: Infinity,
  });
  await club.deal('rules:block target:0', [odd, club.ben]);
  // Any of the deal's three pictures can be on its way before the first is refused.
  const refusedAtDeal = ban.hits;
  expect([1, 2, 3]).toContain(refusedAtDeal);
  await club.step([odd, club.ben]);
  const [, alt, after] = club.hand(club.ben).content.split('```');
  expect([alt, after]).toEqual([expect.stringMatching(/Open ends: \d.*'''\*\*x/), '']);
  await club.playOut([odd, club.ben]);
  expect(ban.hits).toBe(refusedAtDeal);
  const replay = await club.press(odd, club.table(), 'Replay');
  await club.press(odd, replay, 'More');
  expect((await club.press(odd, replay, 'Download')).content).toContain('blocking uploads');

  ban.lift();
  await club.wait(60 * MINUTE_MS);
  await club.deal(GAME);
  expect(club.table().attachments).toHaveLength(1);
});

describe('the channel', () => {
  test('is asked again after a stray 401, which makes the library forget its token', async () => {
    const club = await dealt();
    club.standIn.killTokens();
    club.standIn.fail('editMessage', { error: 'unauthorized' });
    await club.wait(2 * MINUTE_MS);
    await club.press(club.ana, club.hand(club.ana), 'Refresh');
    club.standIn.killTokens();
    await club.wait(2 * MINUTE_MS);
    expect(laid(club)).toBe(2);
  });

  test('where the bot may not post at all still gets a whole game, and what is missing is named', async () => {
    const club = await openClub();
    club.standIn.denyBot(club.channel, 'ViewChannel', 'SendMessages');
    await club.deal('rules:block target:0 clock:slow thread:false');
    expect(club.table().content).toMatch(/I lack View Channel(,| and) Send Messages/);
    await club.wait(20 * MINUTE_MS);
    await club.move(club.mover()!);
    expect(laid(club)).toBe(1);
    for (const user of [club.ana, club.ben]) await club.press(user, club.table(), 'My hand');
    await club.playOut();
    expect(failures(club)).toEqual([]);
  });

  test('that takes permissions away in silence is asked once, not in a storm', async () => {
    const club = await dealt();
    club.standIn.killTokens();
    club.standIn.denyBot(club.channel, 'ViewChannel');
    for (let minutes = 0; minutes < 70; minutes += 2) await club.wait(2 * MINUTE_MS);
    expect(failures(club).filter((failure) => !failure.endsWith('50027'))).toHaveLength(1);
    expect((await club.type(club.ana, '/domino games')).content).toContain('not at any table');
  });

  test.each(['deleteChannel', 'removeBot'] as const)(
    'closes its table cleanly on %s, and leaves only the record',
    async (mishap) => {
      const { database, stores } = inMemory();
      const club = await dealt({ bot: { database } });
      const { standIn, channel } = club;
      club.requests.length = 0;
      if (mishap === 'deleteChannel') standIn.deleteChannel(channel);
      else standIn.removeBot(channel.guild);
      await club.settle();
      await club.wait(TOMBSTONE_MS);
      expect(failures(club)).toEqual([]);
      expect(await stores.tableStore.countAll()).toBe(0);
      const names = [];
      for await (const item of database.scan(partitionOf(channel.guild.id), channel.guild.id))
        names.push(item.key ?? item.index);
      expect(names).toContain(`${channel.guild.id}:matches`);
      expect(
        names.filter((name) => /:(table|tables|channel|result|results|messages|owed)\b/.test(name)),
      ).toEqual([]);
      if (mishap === 'removeBot') standIn.addBot(channel.guild);
      expect(
        (await club.type(club.ana, '/domino history', standIn.addChannel())).content,
      ).toContain('Not counted');
    },
  );

  async function inThread() {
    const club = await openClub();
    await club.type(club.ana, `/domino start ${GAME} thread:true`);
    const thread = club.standIn.threadsOf(club.channel)[0]!;
    await club.press(club.ben, club.table(thread), 'Join');
    await club.press(club.ana, club.table(thread), 'Deal');
    return { club, thread };
  }

  test('is reopened if it is an archived thread', async () => {
    const { club, thread } = await inThread();
    club.standIn.archiveThread(thread);
    await club.wait(2 * MINUTE_MS);
    expect([thread.thread!.archived, laid(club, thread)]).toEqual([false, 1]);
  });

  test('that is a locked thread lets its table close, without a storm', async () => {
    const { club, thread } = await inThread();
    club.standIn.lockThread(thread);
    for (let minutes = 0; minutes < 70; minutes += 2) await club.wait(2 * MINUTE_MS);
    expect(failures(club).length).toBeLessThanOrEqual(4);
    expect((await club.type(club.ana, '/domino games')).content).toContain('not at any table');
  });

  test('plays on after the gateway drops', async () => {
    const club = await dealt();
    club.standIn.dropGateway({ resumable: true });
    await club.step();
    await club.wait(2 * MINUTE_MS);
    expect(laid(club)).toBe(2);
  });
});

describe('every interaction is answered in time', () => {
  test('when the store is slow, and a public answer still comes out public', async () => {
    const { database } = inMemory();
    const club = await openClub({ bot: { database } });
    const { promise: released, resolve: release } = deferred();
    const { promise: reached, resolve: reach } = deferred();
    const read = database.read.bind(database);
    database.read = async (...args) => {
      reach();
      await released;
      return read(...args);
    };
    const start = club.ana.command(club.channel, '/domino start');
    await reached;
    club.clock.advance(1500);
    expect(await start.answered).toMatchObject({ type: 5, afterMs: 1500 });
    release();
    await club.done(start);
    expect(club.cleo.sees(club.channel)).toEqual([club.table()]);
    expect(club.ana.sees(club.channel).map(({ content }) => content)).toEqual([
      '-# Continued further down.',
      club.table().content,
    ]);
  });

  test('when a handler fails', async () => {
    const { database } = inMemory();
    const club = await dealt({ bot: { database } });
    const read = database.read.bind(database);
    database.read = (partition, keys) =>
      keys.some((key) => key.includes(':channel:'))
        ? Promise.reject(new TypeError('a bug'))
        : read(partition, keys);
    expect((await club.type(club.ana, '/domino hand')).content).toContain(
      'Something went wrong on my side',
    );
    expect(club.errors.splice(0)).toEqual([new TypeError('a bug')]);
  });

  test('when a picture cannot be painted, with the text and buttons alone', async () => {
    const club = await dealt({
      bot: { painter: { ...scribe, hand: () => Promise.reject(new Error('no ink')) } },
    });
    await club.step();
    expect([laid(club), club.hand(club.ana).attachments]).toEqual([1, []]);
    expect(club.errors.splice(0)).not.toEqual([]);
  });

  test('when someone clicks past the limit, with a polite refusal that soon lifts', async () => {
    const club = await openClub();
    const asked = Array.from({ length: BURST + 1 }, () =>
      club.ana.command(club.channel, '/domino games'),
    );
    const answers = await Promise.all(asked.map(({ reply }) => reply));
    expect(answers.filter(({ content }) => content.includes('faster than I can follow'))).toEqual([
      answers.at(-1),
    ]);
    await club.wait(100);
    expect((await club.type(club.ana, '/domino help')).content).toContain('**Play**');
  });

  test('when a server is at its limit of tables', async () => {
    const { database } = inMemory();
    const club = await openClub({ bot: { database } });
    const scopeId = club.channel.guild.id;
    const entries = Array.from({ length: 1000 }, (_, n) => ({
      kind: 'rank',
      index: `${scopeId}:tables`,
      member: `t${n}`,
      score: 0,
    }));
    await database.write(partitionOf(scopeId), new Map(), entries);
    expect((await club.type(club.ana, '/domino start')).content).toContain(
      'already has 1000 tables',
    );
  });
});

test.each(['{"seats": [', '{}', 'null'])(
  'a table stored as %s can be ended by a moderator, and others play on',
  async (damage) => {
    const { database, stores } = inMemory();
    const club = await dealt({ bot: { database } });
    const other = club.standIn.addChannel();
    await club.deal(GAME, [club.ana, club.cleo], other);
    const scopeId = club.channel.guild.id;
    const key = `${scopeId}:table:${await stores.tableStore.idAt(scopeId, club.channel.id)}`;
    await database.write(partitionOf(scopeId), new Map(), [{ kind: 'put', key, value: damage }]);

    await club.wait(2 * MINUTE_MS);
    expect(laid(club, other)).toBe(1);
    expect((await club.type(club.ana, '/domino end')).content).toContain(
      'A moderator can clear it',
    );
    expect((await club.type(club.ana, '/domino games')).content.split('\n')).toHaveLength(2);
    expect((await club.confirm(club.mo, '/domino end')).content).toBe('The table is closed.');
    expect(labels(await club.type(club.ana, '/domino start'))).toContain('Deal');
    expect(await tableStore(database).idsIn(scopeId, club.ben.id)).toEqual([]);
    expect(new Set(club.errors.splice(0).map((error) => error.name))).toEqual(
      new Set(['DamagedTable']),
    );
  },
);

describe.skipIf(!hasRedis)('when Redis', () => {
  const MISHAPS = {
    stalls: ({ proxy }) => [() => proxy.stall(), () => proxy.resume()],
    'drops the connection after a write': ({ proxy }) => [() => proxy.dropNextReply(), () => {}],
    restarts: ({ redis }) => [() => redis.kill(), () => redis.restart()],
    'is full': ({ redis }) => [
      () => redis.call('CONFIG', 'SET', 'maxmemory', '1'),
      () => redis.call('CONFIG', 'SET', 'maxmemory', '0'),
    ],
  };

  async function onRedis({ onTestFinished }) {
    const redis = await startRedis(DURABLE);
    const proxy = await startProxy(redis);
    onTestFinished(async () => {
      await proxy.stop();
      await redis.stop();
    });
    const club = await dealt({ redisUrl: proxy.url }, 'rules:classic');
    await club.step();
    return { club, redis, proxy };
  }

  test.for(Object.entries(MISHAPS))(
    '%s, the player is told to try again, and that counts once',
    async ([, mishap], context) => {
      const { club, ...servers } = await onRedis(context);
      const [begin, end] = mishap(servers);
      const mover = club.mover()!;
      const hand = club.hand(mover);
      await begin();
      expect((await mover.press(hand, 'Draw').reply).content).toContain('try again');
      await end();
      await eventually(async () => {
        await club.pressStale(mover, hand, 'Draw');
        expect(tilesOn(club.hand(mover))).toHaveLength(8);
      });
      await club.pressStale(mover, hand, 'Draw');
      expect(tilesOn(club.hand(mover))).toHaveLength(8);
      await club.move(mover);
      expect(laid(club)).toBe(2);
      const kinds = new Set(club.errors.splice(0).map((error) => error.constructor));
      expect(kinds).toEqual(new Set([StoreUnavailable]));
    },
  );

  test('forgets its scripts, nobody notices', async (context) => {
    const { club, redis } = await onRedis(context);
    await redis.call('SCRIPT', 'FLUSH');
    await club.step();
    expect(laid(club)).toBe(2);
  });
});

function deferred() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
