import { ALL_PARTITIONS, partitionOf } from '../../src/base/scope.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import type { Change, Database } from '../../src/platform/store/database.ts';
import { type Life, type Scene, travel } from './scene.ts';

/** As on Redis. */
const TIMEOUT_MS = 1000;

const unavailable = (): never => {
  throw new StoreUnavailable('The simulated store failed.');
};

const adds = ({ kind }: Change) => kind === 'put' || kind === 'rank';

/** One process's way to the shared database. `onWrite` hears of each write as it is applied. */
export function faultyStore(
  scene: Scene,
  life: Life,
  onWrite: (changes: readonly Change[]) => void,
): Database {
  const { database, luck, weather } = scene;
  // A chat without the bot can lie in any partition.
  const used = new Set(
    scene.standIn.world.allowsUserInstalls
      ? ALL_PARTITIONS
      : scene.guilds.map(({ id }) => partitionOf(id)),
  );

  function call<T>(apply: () => Promise<T>, grows = false): Promise<T> {
    const lands = { afterMs: luck.between(1, 4), apply };
    const fails = { afterMs: 5, outcome: unavailable };
    if (weather.store === 'down' || (weather.store === 'full' && grows))
      return travel<T>(scene, life, { fails });
    if (weather.store !== 'stalled' && !luck.odds(weather.storeFaults))
      return travel(scene, life, { lands });
    scene.count('store faults');
    const stall = {
      lands: { afterMs: luck.between(1, 3 * TIMEOUT_MS), apply },
      fails: { ...fails, afterMs: TIMEOUT_MS },
    };
    const slow = { lands, backMs: luck.between(50, TIMEOUT_MS) };
    const replyLost = { lands, fails };
    const trip =
      weather.store === 'stalled' ? stall : luck.pick([stall, slow, replyLost, { fails }]);
    return travel<T>(scene, life, trip);
  }

  return {
    read: (partition, keys) => call(() => database.read(partition, keys)),
    write: (partition, expected, changes) =>
      call(async () => {
        const written = await database.write(partition, expected, changes);
        if (written) onWrite(changes);
        return written;
      }, changes.some(adds)),
    // Sweeps ask every partition, and most hold no server.
    range: async (partition, index, options) =>
      used.has(partition) ? call(() => database.range(partition, index, options)) : [],
    rank: (...args) => call(() => database.rank(...args)),
    count: (...args) => call(() => database.count(...args)),
    async *scan(partition, prefix) {
      if (used.has(partition)) yield* await call(async () => database.scan(partition, prefix));
    },
    snapshot: (partition) => database.snapshot(partition),
    diagnose: () => database.diagnose(),
    close: () => database.close(),
  };
}
