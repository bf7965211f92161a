import { pino } from 'pino';
import { SECOND_MS } from '../../src/base/clock.ts';
import { range, sum } from '../../src/base/list.ts';
import { runBot } from '../../src/cli/run.ts';
import { StandIn, serveStandIn } from '../../src/playground/index.ts';
import { dice } from '../support/games.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { commandCounter, freePort, startRedis } from '../support/redis.ts';
import { scribe } from '../support/scribe.ts';
import { Party } from './party.ts';

const POLL_SECONDS = 5;
const SECONDS_PER_MOVE = 10;

/** A bot on a real Redis, whose own statistics count the commands. Only the clock is simulated. */
export async function startMeteredBot() {
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, rateLimits: false });
  const party = new Party(standIn, standIn.addChannel());
  const [server, redis] = await Promise.all([serveStandIn(standIn), startRedis()]);
  const port = await freePort();
  // Seeded, since chance decides the deals and when the records are swept.
  const random = dice(1);
  const below = (bound: number) => Math.floor(random() * bound);
  const hex = (bytes: number) => Buffer.from(range(bytes).map(() => below(256))).toString('hex');
  const chance = { below, hex };
  const config = { token: standIn.token, apiUrl: server.apiUrl, redisUrl: redis.url, port };
  const { bot, stop } = await runBot(
    { ...config, dataDir: '', shardCount: 1, shardIds: [0] },
    pino({ level: 'silent' }),
    { clock, chance, painter: scribe },
  );
  const counter = await commandCounter(redis);

  async function commandsOf(work: () => Promise<unknown>) {
    await bot.idle();
    await counter();
    await work();
    await bot.idle();
    return sum(Object.values(await counter()));
  }

  async function wait(seconds: number, paths: readonly string[] = []) {
    // A leap in the middle of a delivery would make its pictures late.
    await bot.idle();
    for (let second = 0; second < seconds; second++) {
      clock.advance(SECOND_MS);
      await bot.idle();
      for (const path of second % POLL_SECONDS === 0 ? paths : []) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`);
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        await response.arrayBuffer();
      }
    }
  }

  return {
    party,
    wait,
    /** Plays default matches of two, each from its lobby to its ratings. */
    async playMatches(matches: number) {
      let moves = 0;
      const commands = await commandsOf(async () => {
        for (const _ of range(matches)) {
          await party.deal();
          for (; await party.step(); moves++) await wait(SECONDS_PER_MOVE);
        }
      });
      return { commands, moves };
    },
    /** Commands a second, while these paths are each fetched every five seconds. */
    idleRate: async (seconds: number, paths?: readonly string[]) =>
      (await commandsOf(() => wait(seconds, paths))) / seconds,
    async stop() {
      await stop();
      await server.close();
      await redis.stop();
    },
  };
}
