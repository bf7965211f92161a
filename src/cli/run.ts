import { randomBytes, randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { systemClock } from '../base/clock.ts';
import { range } from '../base/list.ts';
import { shardOf } from '../base/scope.ts';
import { Bot, type BotOptions, listenerFor } from '../bot/index.ts';
import { startThinker } from '../computer/index.ts';
import { restApi } from '../platform/delivery/index.ts';
import { Gateway } from '../platform/discord/index.ts';
import { createPainter } from '../render/index.ts';
import { isEmpty, openDatabase, readUsage, usageCounter } from '../storage/index.ts';
import { withWarnings } from './api-warnings.ts';
import type { Config } from './config.ts';
import { callProblem, closingProblem, describeLogins } from './discord-problems.ts';
import { FEATURES } from './features.ts';
import { reporterFor } from './log.ts';
import { Metrics } from './metrics.ts';
import { serveMonitor } from './monitor.ts';
import { prepareApplication } from './prepare-application.ts';
import type { Problem } from './problem.ts';
import { scheduleBackups } from './scheduled-backups.ts';
import { StoreHealth } from './store-health.ts';

export interface RunConfig
  extends Pick<
    Config,
    | 'redisUrl'
    | 'redisTls'
    | 'dataDir'
    | 'backups'
    | 'apiUrl'
    | 'shardCount'
    | 'shardIds'
    | 'globalLimit'
    | 'supportUrl'
  > {
  readonly token: string;
  /** For health and metrics. */
  readonly port?: number;
}

export interface Running {
  readonly applicationId: string;
  readonly bot: Bot;
  /** Resolves when every shard is up. Those that are up sooner are served meanwhile. */
  readonly connected: Promise<void>;
  /** Rejects if Discord shuts the bot out for good. */
  readonly refused: Promise<never>;
  /** Takes no more interactions, finishes those in flight, and lets go of everything. */
  stop(): Promise<void>;
}

const SERVER_NEWS = { listed: 'Logged in', joined: 'Joined a server', left: 'Left a server' };

/** Wires the bot to its store and to Discord, and begins to log in. */
export async function launch(
  config: RunConfig,
  log: Logger,
  overrides: Partial<BotOptions> = {},
): Promise<Running> {
  const { token, apiUrl, port } = config;
  const report = overrides.report ?? reporterFor(log);
  const clock = overrides.clock ?? systemClock;
  const metrics = new Metrics();
  const health = new StoreHealth(await openDatabase(config), log, clock);
  const database = metrics.database(health.database);
  const closers: (() => Promise<void>)[] = [() => database.close()];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    if (await isEmpty(database))
      log.info('The store holds no games or records. If it should, check DATA_DIR or REDIS_URL');
    if (config.backups && !config.redisUrl)
      closers.push(scheduleBackups(database, config.backups, log, clock));
    const application = await prepareApplication(config, log);
    const count = config.shardCount ?? application.shards;
    const ids = config.shardIds ?? range(count);

    const thinker = startThinker({ onError: report });
    closers.push(() => thinker.close());
    const rest = restApi({
      ...config,
      share: ids.length / count,
      onWait: (urgency, ms) => metrics.noteWait(urgency, ms),
    });
    const bot = new Bot({
      applicationId: application.id,
      commands: COMMANDS,
      api: metrics.api(withWarnings(rest, log, systemClock)),
      features: FEATURES,
      database,
      painter: overrides.painter ?? metrics.painter(await createPainter()),
      thinker,
      clock: systemClock,
      chance: { hex: (bytes) => randomBytes(bytes).toString('hex'), below: randomInt },
      shardOf: (scopeId) => shardOf(scopeId, count),
      report,
      onFirstAnswer: (ms) => metrics.noteAnswer(ms),
      onTable: usageCounter(overrides.database ?? database, randomBytes(6).toString('hex'), () =>
        clock.now(),
      ),
      links: { privacy: application.portal.privacyUrl, support: config.supportUrl },
      ...overrides,
    });
    closers.push(() => bot.stop());

    let refuse: (problem: Problem) => void;
    const refused = new Promise<never>((_, reject) => {
      refuse = reject;
    });
    for (const shard of ids) metrics.noteShard(shard, false);
    const listener = listenerFor(bot, ({ event, ...news }) => log.info(news, SERVER_NEWS[event]));
    const gateway = new Gateway(listener, {
      token,
      apiUrl,
      sharding: { count, ids },
      onShard(shard, up) {
        metrics.noteShard(shard, up);
        log.info({ shard }, up ? 'Gateway connected' : 'Gateway disconnected');
      },
      onRefused: (code) => refuse(closingProblem(code)),
      onLoginWait: (logins, waitMs) => log.error(describeLogins(logins, waitMs)),
      onTrouble: (shard, cause) => log.warn({ shard, cause }, 'Gateway trouble'),
      report,
    });
    closers.push(() => gateway.close());

    if (port !== undefined) {
      const monitor = await serveMonitor({
        port,
        metrics,
        clock,
        isConnected: () => gateway.isConnected,
        isStoreHealthy: () => health.isHealthy(),
        readUsage: () => readUsage(database, clock.now()),
        report,
      });
      closers.unshift(() => monitor.close());
      log.info({ port: monitor.port }, 'Serving /healthz and /metrics');
    }

    const connecting = gateway.connect().catch((error: unknown) => {
      throw callProblem(apiUrl, error);
    });
    const connected = Promise.race([refused, connecting]);
    return { applicationId: application.id, bot, connected, refused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** A bot that is logged in. Tests bring their own clock and chance. */
export async function runBot(...args: Parameters<typeof launch>): Promise<Running> {
  const running = await launch(...args);
  try {
    await running.connected;
    return running;
  } catch (error) {
    await running.stop();
    throw error;
  }
}
