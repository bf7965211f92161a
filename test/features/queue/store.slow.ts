import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/base/list.ts';
import { callNext } from '../../../src/features/queue/model/calls.ts';
import { nextTable } from '../../../src/features/queue/model/next-table.ts';
import { queueAt, SEAT_NEXT } from '../../../src/features/queue/model/queue.ts';
import { QueueStore } from '../../../src/features/queue/store.ts';
import { backup, restore } from '../../../src/storage/backup.ts';
import { humansAt } from '../../../src/table/model/table.ts';
import { storesOn } from '../../support/in-memory.ts';
import { hasRedis, startCluster } from '../../support/redis.ts';
import { open, tempFolder, tempRedis } from '../../support/stores.ts';
import { dealt, person } from '../../table/model/sitting.ts';

const withQueues = (database) => ({ ...storesOn(database), queueStore: new QueueStore(database) });

const STORES = {
  'the embedded store': () => open(),
  ...(hasRedis && {
    Redis: async () => open({ redisUrl: (await tempRedis()).url }),
    async 'a cluster'() {
      const cluster = await startCluster();
      onTestFinished(() => cluster.stop());
      return open({ redisUrl: cluster.url });
    },
  }),
};

test.each(Object.entries(STORES))(
  'on %s a line takes all who call at once, outlasts a backup between tables, and is seated once',
  async (_, start) => {
    const database = await start();
    const { tableStore, queueStore } = withQueues(database);
    const sitting = dealt({ house: { hand: 2, target: 0, rounds: 1 } });
    const { table, now } = sitting;
    const callers = ['Cleo', 'Dev', 'Eve', 'Finn'];
    await tableStore.create(table, now);
    await Promise.all(callers.map((name) => queueStore.change(table, now, callNext(person(name)))));
    sitting.table = (await tableStore.load(table))!;
    expect(
      queueAt(sitting.table)!
        .line.map(({ people }) => people[0]!.id)
        .sort(),
    ).toEqual(callers);
    sitting.playUntil(() => sitting.table.ended);
    await tableStore.update(table, now, () => ({ answer: null, save: sitting.table }));

    const [file, copy] = [join(tempFolder(), 'domino.backup'), await open()];
    await backup(database, file);
    expect(await restore(copy, file)).toMatchObject({ ok: true });

    for (const stores of [withQueues(database), withQueues(copy)]) {
      const owed = async () =>
        (await stores.jobStore.due(now, () => true)).filter(({ kind }) => kind === SEAT_NEXT);
      expect(await owed()).toHaveLength(1);
      const opened = await Promise.all(
        range(3).map(() =>
          stores.queueStore.handOver(table, now, (ended, occupant) =>
            nextTable(ended, occupant, { below: () => 0, secret: '1'.repeat(64) }, now),
          ),
        ),
      );
      const [next, ...others] = opened.filter((one) => one !== null);
      expect([others, await owed()]).toEqual([[], []]);
      expect(await stores.tableStore.idAt('1', table.channelId)).toBe(next!.id);
      expect([humansAt(next!).length, queueAt(next!)!.line.length]).toEqual([2, 4]);
    }
  },
);
