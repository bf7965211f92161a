import { expect, onTestFinished, test } from 'vitest';
import { partitionOf } from '../../../src/base/scope.ts';
import { restApi } from '../../../src/platform/delivery/api/rest.ts';
import { Chatter } from '../../../src/platform/delivery/chatter.ts';
import { Delivery } from '../../../src/platform/delivery/delivery.ts';
import { MAIN, type Screens } from '../../../src/platform/delivery/screen.ts';
import { LEASE_MS } from '../../../src/platform/delivery/sent-messages.ts';
import { oweDelivery } from '../../../src/platform/delivery/store.ts';
import { LATE_LANDING_MS } from '../../../src/platform/delivery/updates.ts';
import { UploadBans } from '../../../src/platform/delivery/upload-bans.ts';
import { jobStore } from '../../../src/platform/jobs/store.ts';
import { transact } from '../../../src/platform/store/transaction.ts';
import { StandIn, serveStandIn } from '../../../src/playground/index.ts';
import { ManualClock } from '../../support/manual-clock.ts';
import { MemoryDatabase } from '../../support/memory-database.ts';

/** A subject that is no table: a counter in one public message. */
async function openCounter() {
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, rateLimits: false });
  const server = await serveStandIn(standIn);
  onTestFinished(() => server.close());
  const channel = standIn.addChannel();
  const reader = standIn.addUser({ name: 'Ana' });
  const database = new MemoryDatabase();
  const job = { kind: 'show-counter', scopeId: channel.guild.id, id: 'counter' };
  let count = 0;
  const screensAt = (edition: number): Screens => ({
    ...job,
    channelId: channel.id,
    edition,
    step: edition,
    publicSlots: [MAIN],
    screen: () => ({ message: { content: `Count ${edition}` }, priority: 'public' }),
    movedNote: () => 'Moved',
    pictureNote: () => 'Picture follows',
  });
  return {
    clock,
    standIn,
    job,
    shown: () => reader.sees(channel).map(({ content }) => content),
    jobs: () => jobStore(database).due(Infinity, () => true),
    async commit() {
      count++;
      await transact(database, partitionOf(job.scopeId), (tx) =>
        oweDelivery(tx, job, count, clock.now()),
      );
      return screensAt(count);
    },
    process: (processId: string) =>
      new Delivery({
        processId,
        clock,
        jobKind: job.kind,
        database,
        api: restApi({ token: standIn.token, apiUrl: server.apiUrl }),
        applicationId: standIn.applicationId,
        attach: async () => [],
        bans: new UploadBans(clock),
        chatter: new Chatter(clock),
        load: async () => screensAt(count),
        onChannelGone: () => {},
        report: (error) => expect.fail(`${error}`),
      }),
  };
}

async function showing() {
  const counter = await openCounter();
  const [first, second] = [counter.process('first'), counter.process('second')];
  first.show(await counter.commit());
  await first.idle();
  return { ...counter, first, second };
}

test('any subject is posted, edited in place, and then owes nothing', async () => {
  const { first, commit, shown, jobs } = await showing();
  const screens = await commit();
  expect(await jobs()).toHaveLength(1);
  first.show(screens);
  await first.idle();
  expect([shown(), await jobs()]).toEqual([['Count 2'], []]);
});

test('screens that are out of date are never sent', async () => {
  const { first, second, commit, shown } = await showing();
  const [old, latest] = [await commit(), await commit()];
  first.show(latest);
  await first.idle();
  second.show(old);
  await second.idle();
  expect(shown()).toEqual(['Count 3']);
});

test('a process without the lease makes no call, and the holder sends its change', async () => {
  const { first, second, commit, shown, standIn } = await showing();
  const slow = standIn.hold('editMessage');
  first.show(await commit());
  await standIn.until(() => slow.hits);
  second.show(await commit());
  await second.idle();
  expect(shown()).toEqual(['Count 1']);
  slow.lift();
  await first.idle();
  expect(shown()).toEqual(['Count 3']);
});

test('an edit that lands after its lease was taken over is put right', async () => {
  const { first, second, commit, shown, standIn, job } = await showing();
  const slow = standIn.hold('editMessage');
  first.show(await commit());
  await standIn.until(() => slow.hits);
  await commit();
  await second.run(job, { takeOver: true });
  expect(shown()).toEqual(['Count 3']);
  const versions: string[] = [];
  standIn.onMessage(({ content }) => versions.push(content));
  slow.lift();
  await first.idle();
  expect(versions).toEqual(['Count 2', 'Count 3']);
});

test('a commit whose process dies is due after one lease, and a failed call is retried and written again', async () => {
  const { second, commit, shown, standIn, job, jobs, clock } = await showing();
  const dueIn = async () => (await jobs()).map(({ dueAt }) => dueAt - clock.now());
  const runAfter = (ms: number) => {
    clock.advance(ms);
    return second.run(job, { takeOver: false });
  };
  await commit();
  expect(await dueIn()).toEqual([LEASE_MS]);
  standIn.fail('editMessage', { status: 503, times: 2 });
  await runAfter(LEASE_MS);
  expect(await dueIn()).toEqual([1000]);
  await runAfter(1000);
  expect(await dueIn()).toEqual([2000]);
  await runAfter(2000);
  expect([shown(), await dueIn()]).toEqual([['Count 2'], [LATE_LANDING_MS - 2000]]);
  await runAfter(LATE_LANDING_MS);
  expect(await dueIn()).toEqual([]);
});
