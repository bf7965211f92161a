import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { systemClock } from '../base/clock.ts';
import { type Api, banIn, type Call, type Urgency } from '../platform/delivery/index.ts';
import type { Database } from '../platform/store/index.ts';
import type { Painter } from '../render/index.ts';
import type { Usage } from '../storage/index.ts';

/** From a store's reply to Discord's deadline for an answer. */
const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

interface Naming {
  name: string;
  help: string;
  labelNames: string[];
  registers: Registry[];
}

/** `interactions`, `webhooks` or `channels`. The rest of a route holds ids and tokens. */
export const familyOf = ({ route }: Call): string => route.split('/')[1] ?? '';

/** What one bot counts and times. Its parts are wrapped here, and know nothing of it. */
export class Metrics {
  readonly registry = new Registry();

  readonly #gatewayUp = new Gauge(
    this.#named('gateway_up', 'Whether a shard is connected', 'shard'),
  );
  readonly #storeUp = new Gauge(this.#named('store_up', 'Whether the store answers'));
  readonly #tables = new Gauge(this.#named('live_tables', 'Tables in the store, on all shards'));
  readonly #servers = new Gauge(this.#named('servers', 'Servers that have the bot, on all shards'));
  readonly #players = new Gauge(
    this.#named('recent_players', 'People dealt a game lately, on all shards', 'days'),
  );
  readonly #begun = new Gauge(this.#named('games_begun', 'Games dealt, on all shards'));
  readonly #finished = new Gauge(
    this.#named('games_finished', 'Games with a result, on all shards'),
  );
  readonly #storeFailures = new Counter(this.#named('store_failures_total', 'Failed store calls'));
  readonly #calls = new Counter(
    this.#named('discord_calls_total', 'Calls to Discord', 'route', 'outcome'),
  );
  readonly #rateLimits = new Counter(
    this.#named('rate_limits_total', 'Calls to Discord that a rate limit held back'),
  );
  readonly #invalid = new Counter(
    this.#named('invalid_requests_total', 'Answers from Discord that count towards a ban'),
  );
  #bannedUntil = 0;
  readonly #banned: Gauge = new Gauge({
    ...this.#named('banned_seconds', 'How much longer no call will be made to Discord'),
    collect: () => this.#banned.set(Math.max(0, this.#bannedUntil - systemClock.now()) / 1000),
  });
  readonly #waits = new Histogram({
    ...this.#named('queue_seconds', 'Waiting for the global rate limit', 'urgency'),
    buckets: [0.01, 0.1, 0.5, 1, 2, 4, 8, 30, 60],
  });
  readonly #answers = this.#timer('answer_seconds', 'From an interaction to its first answer');
  readonly #pictures = this.#timer('picture_seconds', 'Painting and encoding a picture', 'kind');
  readonly #store = this.#timer('store_seconds', 'Calls to the store', 'call');
  readonly #discord = this.#timer('discord_seconds', 'Calls to Discord', 'route');

  noteShard(shard: number, up: boolean): void {
    this.#gatewayUp.set({ shard }, Number(up));
  }

  /** Null: the store did not answer. */
  noteUsage(usage: Usage | null): void {
    this.#storeUp.set(Number(usage !== null));
    this.#tables.set(usage?.liveTables ?? Number.NaN);
    this.#servers.set(usage?.servers ?? Number.NaN);
    this.#begun.set(usage?.begun ?? Number.NaN);
    this.#finished.set(usage?.finished ?? Number.NaN);
    this.#players.reset();
    for (const { days, count } of usage?.players ?? []) this.#players.set({ days }, count);
  }

  noteAnswer(ms: number): void {
    this.#answers.observe(ms / 1000);
  }

  noteWait(urgency: Urgency, ms: number): void {
    this.#waits.observe({ urgency }, ms / 1000);
  }

  api(api: Api): Api {
    return async (call) => {
      const route = familyOf(call);
      const answer = await api(call).finally(this.#discord.startTimer({ route }));
      const outcome = answer.ok ? 'ok' : answer.refusal.kind;
      this.#calls.inc({ route, outcome });
      if (outcome === 'limited') this.#rateLimits.inc();
      if (!answer.ok && answer.refusal.isInvalid) this.#invalid.inc();
      const ban = banIn(answer);
      if (ban) this.#bannedUntil = systemClock.now() + ban.ms;
      return answer;
    };
  }

  painter(painter: Painter): Painter {
    const timed =
      <Scene>(kind: string, paint: (scene: Scene) => Promise<Buffer>) =>
      (scene: Scene): Promise<Buffer> => {
        const stop = this.#pictures.startTimer({ kind });
        return paint(scene).finally(stop);
      };
    return {
      table: timed('table', painter.table),
      hand: timed('hand', painter.hand),
      showdown: timed('showdown', painter.showdown),
      victory: timed('victory', painter.victory),
      animation: timed('animation', painter.animation),
      guide: timed('guide', painter.guide),
      card: (card) => timed(card.kind, painter.card)(card),
    };
  }

  database(database: Database): Database {
    const timed = async <T>(call: keyof Database, reply: () => Promise<T>): Promise<T> => {
      const stop = this.#store.startTimer({ call });
      try {
        return await reply();
      } catch (error) {
        this.#storeFailures.inc();
        throw error;
      } finally {
        stop();
      }
    };
    return {
      read: (...args) => timed('read', () => database.read(...args)),
      write: (...args) => timed('write', () => database.write(...args)),
      range: (...args) => timed('range', () => database.range(...args)),
      rank: (...args) => timed('rank', () => database.rank(...args)),
      count: (...args) => timed('count', () => database.count(...args)),
      scan: (...args) => database.scan(...args),
      snapshot: (partition) => database.snapshot(partition),
      diagnose: () => database.diagnose(),
      close: () => database.close(),
    };
  }

  #named(name: string, help: string, ...labelNames: string[]): Naming {
    return { name: `domino_${name}`, help, labelNames, registers: [this.registry] };
  }

  #timer(name: string, help: string, ...labelNames: string[]): Histogram {
    return new Histogram({ ...this.#named(name, help, ...labelNames), buckets: SECONDS });
  }
}
