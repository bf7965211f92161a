import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { discordLatency, StandIn, serveStandIn } from '../src/playground/index.ts';
import { monitorOf, scrape, startProcess } from '../test/hosting/process.ts';
import { DURABLE, startRedis } from '../test/support/redis.ts';
import { redisCpuMs } from './stores.ts';

/** The options that every benchmark of the whole bot takes, for `parseArgs`. */
export const RIG_OPTIONS = {
  /** Another built checkout to measure, such as the last release. */
  build: { type: 'string' },
  /** A folder for the bot's CPU profile. */
  profile: { type: 'string' },
  /** The embedded database in place of Redis. */
  embedded: { type: 'boolean' },
} as const;

export interface RigOptions {
  readonly build?: string;
  readonly profile?: string;
  readonly embedded?: boolean;
}

interface Host {
  /** A limit on all that the process allocates, which Linux enforces. */
  readonly memoryMb?: number;
  readonly settings?: NodeJS.ProcessEnv;
}

export interface Reading {
  /** CPU time so far, on all threads. */
  readonly botMs: number;
  readonly redisMs: number;
  readonly residentMb: number;
  readonly heapMb: number;
  readonly tables: number;
}

export interface Rig {
  readonly standIn: StandIn;
  readonly redisUrl: string | undefined;
  read(): Promise<Reading>;
  /** Gives the warnings and errors that the bot logged. */
  close(): Promise<string[]>;
}

/** Copies the build, so that the checkout can be built again during a long run. */
export function copyBuild({ build }: RigOptions): string {
  const root = build ?? fileURLToPath(new URL('..', import.meta.url));
  const copy = mkdtempSync(join(tmpdir(), 'domino-bench-'));
  for (const name of ['dist', 'package.json'])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  symlinkSync(resolve(root, 'node_modules'), join(copy, 'node_modules'), 'junction');
  process.once('exit', () => rmSync(copy, { recursive: true }));
  return copy;
}

/**
 * `domino start` in a process of its own, on a Redis that syncs every write, against a stand-in with
 * Discord's speed and rate limits.
 */
export async function startRig(
  options: RigOptions,
  { memoryMb, settings }: Host = {},
): Promise<Rig> {
  const standIn = new StandIn({ now: Date.now, logLimit: 0, latency: discordLatency() });
  const server = await serveStandIn(standIn);
  const redis = options.embedded ? undefined : await startRedis(DURABLE);
  const { profile } = options;
  const profiling = profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profile)}`] : [];
  const limited = memoryMb ? ['prlimit', `--data=${memoryMb * 2 ** 20}`] : [];
  const bot = startProcess(
    [...limited, process.execPath, ...profiling, 'dist/src/cli/main.js', 'start'],
    copyBuild(options),
    {
      DISCORD_TOKEN: standIn.token,
      DISCORD_API_URL: server.apiUrl,
      REDIS_URL: redis?.url,
      PORT: '0',
      ...settings,
    },
  );
  const monitor = await monitorOf(bot);
  await bot.says(/Ready/);

  return {
    standIn,
    redisUrl: redis?.url,
    async read() {
      // A busy bot can close the idle connection just as it is reused.
      const scraped = scrape(monitor).catch(() => scrape(monitor));
      const [metrics, info] = await Promise.all([scraped, redis?.call('INFO', 'cpu')]);
      const metric = (name: string): number => metrics.get(name) ?? Number.NaN;
      return {
        botMs: metric('process_cpu_seconds_total') * 1000,
        redisMs: redisCpuMs(info),
        residentMb: metric('process_resident_memory_bytes') / 1e6,
        heapMb: metric('nodejs_heap_size_used_bytes') / 1e6,
        tables: metric('domino_live_tables'),
      };
    },
    async close() {
      const { stdout, stderr } = await bot.stop();
      await Promise.all([server.close(), redis?.stop()]);
      return `${stdout}${stderr}`.split('\n').filter((line) => line && !line.includes('"info"'));
    },
  };
}
