import { pino } from 'pino';
import { type Clock, DAY_MS, MINUTE_MS } from '../../src/base/clock.ts';
import { range, sum } from '../../src/base/list.ts';
import { channelScopeId } from '../../src/base/scope.ts';
import { runBot } from '../../src/cli/run.ts';
import { StandIn, serveStandIn } from '../../src/playground/index.ts';
import { Records } from '../../src/records/records.ts';
import { openDatabase, type StoreSettings } from '../../src/storage/open.ts';
import { personalDocument } from '../../src/table/store/personal.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { commandCounter, startRedis } from '../support/redis.ts';
import { scribe } from '../support/scribe.ts';

const BATCH = 500;
const STEP_MS = 10 * MINUTE_MS;

export interface Scopes {
  /** How many DMs there are, in each of which someone has changed a setting. */
  readonly chats?: number;
  /** The ids of servers that have added the bot, and done nothing else. */
  readonly servers?: readonly string[];
}

/** Stores scopes that were last used at the clock's time. */
export async function storeScopes(settings: StoreSettings, clock: Clock, scopes: Scopes) {
  const database = await openDatabase(settings);
  const { housekeeping } = new Records(database, clock);
  const work = [
    ...range(scopes.chats ?? 0).map((number) => async () => {
      const scopeId = channelScopeId(`${10n ** 18n + BigInt(number)}`);
      await housekeeping.scopeUsed(scopeId);
      await personalDocument.change(database, { scopeId, userId: '1' }, () => ({ textOnly: true }));
    }),
    ...(scopes.servers ?? []).map((scopeId) => () => housekeeping.serverJoined(scopeId)),
  ];
  while (work.length > 0) await Promise.all(work.splice(0, BATCH).map((store) => store()));
  await database.close();
}

/** Redis's own count for a login and for the day after it, with this many chats and servers at rest. */
export async function idleCommands(chats: number, servers: number) {
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, rateLimits: false, logLimit: 0 });
  const [server, redis] = await Promise.all([serveStandIn(standIn), startRedis()]);
  const store = { redisUrl: redis.url, dataDir: '' };
  const ids = range(servers).map(() => standIn.addGuild().id);
  await storeScopes(store, clock, { chats, servers: ids });
  clock.advance(DAY_MS);
  const counter = await commandCounter(redis);
  const { bot, stop } = await runBot(
    { ...store, token: standIn.token, apiUrl: server.apiUrl, shardCount: 1, shardIds: [0] },
    pino({ level: 'silent' }),
    { clock, painter: scribe },
  );
  try {
    await bot.idle();
    const login = sum(Object.values(await counter()));
    for (const _ of range(DAY_MS / STEP_MS)) {
      clock.advance(STEP_MS);
      await bot.idle();
    }
    return { login, day: sum(Object.values(await counter())) };
  } finally {
    await stop();
    await server.close();
    await redis.stop();
  }
}
