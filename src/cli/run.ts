import { randomBytes, randomInt } from 'node:crypto';
import { DiscordAPIError } from '@discordjs/rest';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.ts';
import { startThinker } from '../computer/start-thinker.ts';
import { type Application, fetchApplication } from '../discord/application.ts';
import { Bot, type BotOptions } from '../discord/bot.ts';
import { Gateway, shardOf } from '../discord/gateway.ts';
import { restApi } from '../discord/rest.ts';
import { range } from '../engine/list.ts';
import { createPainter } from '../render/painter.ts';
import { openDatabase } from '../store/open.ts';
import { recordStore } from '../store/record-store.ts';
import { tableStore } from '../store/table-store.ts';
import { systemClock } from '../tables/clock.ts';
import type { Config } from './config.ts';
import { reporterFor } from './log.ts';
import { Problem } from './problem.ts';

export type RunConfig = Pick<
  Config,
  'redisUrl' | 'dataDir' | 'apiUrl' | 'shardCount' | 'shardIds'
> & {
  readonly token: string;
};

export interface Running {
  readonly applicationId: string;
  readonly bot: Bot;
  /** Rejects if Discord shuts the bot out for good. */
  readonly refused: Promise<never>;
  /** Takes no more interactions, finishes those in flight, and lets go of everything. */
  stop(): Promise<void>;
}

const WRONG_TOKEN =
  'Discord does not accept DISCORD_TOKEN. In the Developer Portal open your application, then Bot, then Reset Token, and copy the new one.';

const CLOSE_CODES: Partial<Record<number, string>> = {
  4004: WRONG_TOKEN,
  4010: 'Discord refused a shard. Check SHARD_IDS against SHARD_COUNT.',
  4011: 'The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it unset.',
};

export async function identify({
  token,
  apiUrl,
}: Pick<RunConfig, 'token' | 'apiUrl'>): Promise<Application> {
  try {
    return await fetchApplication(token, apiUrl);
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new Problem(WRONG_TOKEN);
    const cause = error instanceof Error ? error.message || error.name : 'no answer';
    throw new Problem(
      `Cannot reach Discord at ${new URL(apiUrl).origin} (${cause}). Check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

/** Wires the bot to its store and to Discord, and logs in. Tests bring their own clock and chance. */
export async function runBot(
  config: RunConfig,
  log: Logger,
  overrides: Partial<BotOptions> = {},
): Promise<Running> {
  const { token, apiUrl } = config;
  const database = await openDatabase(config);
  const closers: (() => Promise<void>)[] = [() => database.close()];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    const application = await identify(config);
    if (!(await application.commandsAreCurrent(COMMANDS))) {
      await application.register(COMMANDS);
      log.info('Registered the slash commands');
    }
    const count = config.shardCount ?? application.shards;
    const report = overrides.report ?? reporterFor(log);
    const thinker = startThinker();
    closers.push(() => thinker.close());
    const bot = new Bot({
      applicationId: application.id,
      commands: COMMANDS,
      api: restApi({
        token,
        apiUrl,
        onFailure: ({ kind }, detail) =>
          log[kind === 'rejected' ? 'error' : 'debug'](
            { kind, detail },
            'A call to Discord failed',
          ),
      }),
      tableStore: tableStore(database),
      recordStore: recordStore(database),
      painter: overrides.painter ?? (await createPainter()),
      thinker,
      clock: systemClock,
      chance: { hex: (bytes) => randomBytes(bytes).toString('hex'), below: randomInt },
      shardOf: (guildId) => shardOf(guildId, count),
      report,
      onFirstAnswer: () => undefined,
      ...overrides,
    });
    closers.push(() => bot.stop());

    let refuse: (problem: Problem) => void;
    const refused = new Promise<never>((_, reject) => {
      refuse = reject;
    });
    const gateway = new Gateway(bot, {
      token,
      apiUrl,
      sharding: { count, ids: config.shardIds ?? range(count) },
      onShard: (shard, up) =>
        log.info({ shard }, up ? 'Gateway connected' : 'Gateway disconnected'),
      onRefused: (code) =>
        refuse(new Problem(CLOSE_CODES[code] ?? `Discord closed the gateway with code ${code}.`)),
      report,
    });
    closers.push(() => gateway.close());
    await Promise.race([refused, gateway.connect()]);
    return { applicationId: application.id, bot, refused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Keeps the bot running until it is asked to stop. */
export async function untilStopped(running: Running, log: Logger): Promise<void> {
  const signalled = new Promise((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  try {
    await Promise.race([signalled, running.refused]);
    log.info('Stopping');
  } finally {
    await running.stop();
  }
}
