import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import { StandIn, serveStandIn } from '../../src/playground/index.ts';
import { ManualClock } from '../../test/support/manual-clock.ts';
import { startRedis } from '../../test/support/redis.ts';
import { report } from '../report.ts';
import { copyBuild, type RigOptions } from '../rig.ts';
import { sized } from '../smoke.ts';
import {
  Crowd,
  type Habit,
  SINGLE_ROUNDS,
  type Tally,
  TO_100_BY_HAND,
  TO_100_BY_TABLE,
} from './crowd.ts';

const TABLES = sized(5, 1);
const PLAY_MS = sized(2 * HOUR_MS, 3 * MINUTE_MS);

const blank = async (): Promise<Buffer> => Buffer.of(0);
const NO_PICTURES = {
  table: blank,
  hand: blank,
  showdown: blank,
  victory: blank,
  guide: blank,
  animation: blank,
  card: blank,
};

/** Tokens run out after 15 minutes, so this takes hours of play, on a clock that is moved by hand. */
async function play(build: string, habit: Habit): Promise<Tally> {
  const built = pathToFileURL(join(build, 'dist/src/cli/run.js')).href;
  const { runBot } = (await import(built)) as typeof import('../../src/cli/run.ts');
  const clock = new ManualClock();
  const standIn = new StandIn({ now: clock.now, logLimit: 0 });
  const load = { tables: TABLES, habits: [habit], moveMs: 30_000, arrivalMs: 30_000 };
  const crowd = new Crowd({ ...load, standIn, clock });
  const server = await serveStandIn(standIn);
  const redis = await startRedis();
  const place = { token: standIn.token, apiUrl: server.apiUrl, redisUrl: redis.url };
  const running = await runBot(
    { ...place, dataDir: build, shardCount: 1, shardIds: [0] },
    pino({ level: 'warn' }),
    { clock, painter: NO_PICTURES },
  );

  crowd.start();
  for (const end = clock.now() + PLAY_MS; clock.now() < end; ) {
    const heard = crowd.tally.interactions.length;
    clock.advance(SECOND_MS);
    await turn();
    await Promise.all(crowd.tally.interactions.slice(heard).map(({ answered }) => answered));
    await running.bot.idle();
  }
  crowd.stop();
  await running.stop();
  await Promise.all([server.close(), redis.stop()]);
  return crowd.tally;
}

export async function calls(options: RigOptions): Promise<void> {
  const build = copyBuild(options);
  const habits = {
    'The default game, with rematches': SINGLE_ROUNDS,
    'Matches to 100, with Next round pressed on the hand': TO_100_BY_HAND,
    'Matches to 100, with Next round pressed on the table': TO_100_BY_TABLE,
  };
  for (const [name, habit] of Object.entries(habits)) {
    const tally = await play(build, habit);
    const { moves } = tally;
    if (moves === 0) throw new Error('The crowd made no move');
    console.log(`\n${name}: ${moves} moves`);
    report('Calls for a move, with those of lobbies, deals and reminders', tally.calls / moves);
    report('Reminders posted and deleted through the channel, for a move', tally.reminders / moves);
    report('Other calls under the global limit, for a move', tally.global / moves, { most: 0.5 });
  }
}
