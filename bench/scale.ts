// The CPU time of every command, suggestion and button on a large server, against a new one.
// Usage: npm run bench:scale -- [Redis] [Embedded] [--matches 100000] [--seed N]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { pino } from 'pino';
import { SECOND_MS } from '../src/base/clock.ts';
import { at, range } from '../src/base/list.ts';
import { runBot } from '../src/cli/run.ts';
import { simpleMove } from '../src/computer/simple.ts';
import { restApi } from '../src/platform/delivery/index.ts';
import { StandIn, serveStandIn } from '../src/playground/index.ts';
import { openDatabase } from '../src/storage/open.ts';
import { dice } from '../test/support/games.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { MemoryDatabase } from '../test/support/memory-database.ts';
import { scribe } from '../test/support/scribe.ts';
import { unreachedButtons } from './deeds.ts';
import { Group } from './latency/group.ts';
import { runParts } from './parts.ts';
import { report } from './report.ts';
import { copyScope, recordHistory } from './scale/history.ts';
import { type Times, timeDeeds } from './scale/timing.ts';
import { sized } from './smoke.ts';
import { median, worst } from './statistics.ts';
import { type ScratchStore, STORES } from './stores.ts';

/** Enough for every screen to have something to show. */
const NEW_SERVER_MATCHES = 30;
const ROWS_SHOWN = 10;
const MOST_EXTRA_MS = 50;
/** A median of fewer tries may be one garbage collection. */
const LEAST_TRIES = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: 'string', default: sized('100000', '100') },
    seed: { type: 'string', default: `${randomInt(1e6)}` },
  },
});
const seed = Number(values.seed);
/** The first server only warms the process up. */
const SIZES = [NEW_SERVER_MATCHES, NEW_SERVER_MATCHES, Number(values.matches)];

/** Pictures and searches cost the same on any server, and would only hide a difference. */
const WITHOUT_FIXED_COSTS = {
  painter: scribe,
  thinker: {
    choose: async (view) => simpleMove(view),
    hint: async () => null,
    review: async () => ({ choices: 1, judged: 1, mistakes: [] }),
    close: async () => {},
  },
};

/** The same ids each time, so that one history serves both stores. */
function openScene() {
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, rateLimits: false, logLimit: 0 });
  const servers = SIZES.map((matches) => {
    const group = new Group(standIn, 2);
    const regulars = group.people.map(({ id, name, username }) => ({ id, name, username }));
    return { group, regulars, matches, scopeId: group.channel.guild?.id ?? '' };
  });
  return { clock, standIn, servers };
}

async function fill(stores: readonly ScratchStore[]): Promise<void> {
  const { clock, servers } = openScene();
  const databases = await Promise.all(stores.map(openDatabase));
  for (const server of servers) {
    const recorded = new MemoryDatabase();
    await recordHistory(recorded, server, clock.now(), dice(seed));
    for (const database of databases) await copyScope(recorded, database, server.scopeId);
  }
  for (const database of databases) await database.close();
}

function compare(small: Times, large: Times): void {
  const rows = [...large].map(([name, times]) => {
    // A button that only the large server has, such as a later page's, is set against a typical one.
    const newMs = median(small.get(name) ?? [...small.values()].flat());
    return { name, newMs, largeMs: median(times), worstMs: worst(times), tries: times.length };
  });
  rows.sort((a, b) => b.largeMs / b.newMs - a.largeMs / a.newMs);
  const slowest = rows.toSorted((a, b) => b.worstMs - a.worstMs).slice(0, 3);
  for (const { name, newMs, largeMs, worstMs, tries } of new Set([
    ...rows.slice(0, ROWS_SHOWN),
    ...slowest,
  ])) {
    const [ratio, ...ms] = [largeMs / newMs, newMs, largeMs, worstMs].map((one) => one.toFixed(1));
    console.log(
      `${name.padEnd(32)}×${ratio}: ${ms[0]} ms, then ${ms[1]} (at worst ${ms[2]}, of ${tries})`,
    );
  }
  console.log(`Buttons that never came up: ${unreachedButtons(new Set(large.keys())).join(', ')}`);
  report('Commands, suggestions and kinds of button timed', rows.length);
  report('The median ratio', median(rows.map(({ newMs, largeMs }) => largeMs / newMs)));
  report(
    `The most that size adds to one tried ${LEAST_TRIES} times, ms`,
    worst(
      rows
        .filter(({ tries }) => tries >= sized(LEAST_TRIES, 1))
        .map(({ newMs, largeMs }) => largeMs - newMs),
    ),
    { most: MOST_EXTRA_MS },
  );
}

async function measure(name: string, store: ScratchStore): Promise<void> {
  console.log(`\n${name}: ${values.matches} matches against ${NEW_SERVER_MATCHES}, seed ${seed}`);
  const { clock, standIn, servers } = openScene();
  const server = await serveStandIn(standIn);
  const config = {
    redisUrl: undefined,
    ...store,
    token: standIn.token,
    apiUrl: server.apiUrl,
    shardCount: 1,
    shardIds: [0],
  };
  const api = restApi({ ...config, globalLimit: Infinity });
  const random = dice(seed);
  const below = (bound: number): number => Math.floor(random() * bound);
  const hex = (bytes: number): string =>
    Buffer.from(range(bytes).map(() => below(256))).toString('hex');
  const overrides = { ...WITHOUT_FIXED_COSTS, clock, api, chance: { below, hex } };
  const { bot, stop } = await runBot(config, pino({ level: 'error' }), overrides);
  const meter = {
    async settledMs() {
      // A step of `/domino-admin check` waits for time to pass.
      const ticking = setInterval(() => clock.advance(SECOND_MS), 200);
      await bot.idle();
      clearInterval(ticking);
      const { user, system } = process.cpuUsage();
      return (user + system) / 1000 + (await store.cpuMs());
    },
    pass: (ms: number) => clock.advance(ms),
  };
  const times: Times[] = [];
  for (const { group, matches } of servers)
    times.push(await timeDeeds(group, matches, meter, dice(seed)));
  await stop();
  await Promise.all([server.close(), store.remove()]);
  compare(at(times, 1), at(times, 2));
}

const wanted = Object.entries(STORES).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
);
const stores = await Promise.all(wanted.map(([, open]) => open()));
await fill(stores);
await runParts(
  Object.fromEntries(wanted.map(([name], index) => [name, () => measure(name, at(stores, index))])),
  positionals,
);
