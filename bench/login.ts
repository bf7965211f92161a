// The longest hold on the main thread while a bot opens a large embedded store and logs in.
// Usage: npm run bench:login -- [chats] [expired] [servers]

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { DAY_MS } from '../src/base/clock.ts';
import { range } from '../src/base/list.ts';
import { type RunConfig, type Running, runBot } from '../src/cli/run.ts';
import { StandIn, serveStandIn } from '../src/playground/index.ts';
import { REMOVAL_DAYS } from '../src/records/model/types.ts';
import { createPainter } from '../src/render/index.ts';
import { storeScopes } from '../test/hosting/idle-scopes.ts';
import { ManualClock } from '../test/support/manual-clock.ts';
import { longestStallMs } from './longest-stall.ts';
import { runParts } from './parts.ts';
import { report } from './report.ts';
import { sized } from './smoke.ts';

const SCOPES = sized(50_000, 50);
/** Discord allows a shard 2,500 servers. */
const SHARDS = 25;
/** Deleting every expired chat takes minutes, and its start shows what the rest is like. */
const WATCH_MS = sized(10_000, 100);

/** Runs in a process of its own, so that the stand-in's work is not counted. Code and fonts are loaded first. */
async function logIn(config: RunConfig): Promise<number> {
  const painter = await createPainter();
  await import('../src/platform/store/embedded/database.ts');
  let running: Running | undefined;
  const longest = await longestStallMs(async () => {
    running = await runBot(config, pino({ level: 'warn' }), { painter });
    await Promise.race([running.bot.idle(), sleep(WATCH_MS, null, { ref: false })]);
  });
  await running?.stop();
  return longest;
}

async function measure(name: string, { chats = 0, servers = 0, daysAgo = 1 }): Promise<void> {
  const clock = new ManualClock(Date.now() - daysAgo * DAY_MS);
  const standIn = new StandIn({ now: clock.now, logLimit: 0 });
  const ids = range(servers).map((n) => standIn.addGuild({ shard: [n % SHARDS, SHARDS] }).id);
  const server = await serveStandIn(standIn);
  const dataDir = await mkdtemp(join(tmpdir(), 'domino-bench-'));
  try {
    await storeScopes({ dataDir }, clock, { chats, servers: ids });
    const place = { token: standIn.token, apiUrl: server.apiUrl, dataDir };
    const config = { ...place, shardCount: SHARDS, shardIds: [0] };
    const bot = fork(import.meta.filename, ['--bot', JSON.stringify(config)]);
    const ended = once(bot, 'exit');
    const [longest] = await Promise.race([once(bot, 'message'), ended.then(() => [Number.NaN])]);
    await ended;
    if (Number.isNaN(longest)) throw new Error('The bot ended without a figure');
    report(`The longest hold with ${SCOPES} ${name}, ms`, longest, { most: 50 });
  } finally {
    await server.close();
    await rm(dataDir, { recursive: true });
  }
}

const [first, config = ''] = process.argv.slice(2);
if (first === '--bot') process.send?.(await logIn(JSON.parse(config)), () => process.exit());
else {
  const parts = {
    chats: () => measure('chats', { chats: SCOPES }),
    expired: () => measure('chats that have expired', { chats: SCOPES, daysAgo: REMOVAL_DAYS + 1 }),
    servers: () => measure(`servers, one in ${SHARDS} on this shard`, { servers: SCOPES }),
  };
  await runParts(parts, process.argv.slice(2));
}
