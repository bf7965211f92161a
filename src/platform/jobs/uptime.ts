import { z } from 'zod';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { mergeOutages, type Outage } from '../../base/outages.ts';
import { ALL_PARTITIONS, PARTITIONS } from '../../base/scope.ts';
import type { Platform } from '../services.ts';
import { type Database, findItems } from '../store/database.ts';
import { JsonDocument } from '../store/json-document.ts';

/** Followed by a shard's number. */
export const PULSE = 'pulse:';

/** What the processes of one shard tell each other. */
interface Pulse {
  /** When a process last wrote this. After a crash, the outage is counted from here. */
  readonly beatAt: number;
  /** Sorted, and never overlapping. */
  readonly outages: readonly Outage[];
  /** By process: until when it may be writing jobs that the others have not seen. */
  readonly activeUntil?: Readonly<Record<string, number>>;
}

/** By shard. Without a pulse, all the time before a login counts as an outage. */
export const pulseDocument = new JsonDocument<number, Pulse>({
  name: 'pulse',
  key: (shard) => PULSE + shard,
  partition: (shard) => shard % PARTITIONS,
  schema: z.object({ beatAt: z.number(), outages: z.array(z.tuple([z.number(), z.number()])) }),
});

/** A shard's gateway connection. */
export interface Connection {
  /** How long ago Discord was last heard on it. */
  silentMs(): number;
  /** Whether Discord still answers on it. A connection can die without closing. */
  isAlive(): Promise<boolean>;
}

interface Shard {
  connection: Connection | null;
  /** When it was last disconnected. Zero before the first login. */
  downAt: number;
  /** As last read. Null from a login until its first beat is stored. */
  pulse: Pulse | null;
  unsaved: Outage[];
}

type UptimeOptions = Pick<Platform, 'database' | 'clock' | 'processId' | 'shardOf'>;

/** How long a beat announces activity. */
const ACTIVE_MS = 80 * SECOND_MS;
/** Work is announced for at least this long, which is longer than the others take to read the pulse. */
const NOTICE_MS = 20 * SECOND_MS;
/** A full store can take small writes and refuse moves, so a refusal counts for this long. */
const WRITE_OUTAGE_MS = 5 * MINUTE_MS;

/** For a process without shards that has written jobs: every running bot then sweeps for them. */
export async function announceWork(database: Database, name: string, now: number): Promise<void> {
  for (const partition of ALL_PARTITIONS) {
    const keys = await findItems(database, partition, PULSE, (item) => 'key' in item && item.key);
    for (const key of keys) {
      await pulseDocument.change(
        database,
        Number(key.slice(PULSE.length)),
        (pulse) =>
          pulse && { ...pulse, activeUntil: { ...pulse.activeUntil, [name]: now + ACTIVE_MS } },
      );
    }
  }
}

/** Knows which scopes this process serves, and when players could not reach the bot. */
export class Uptime {
  readonly #options: UptimeOptions;
  readonly #shards = new Map<number, Shard>();
  #storeOutage: { readonly from: number; readonly atLeastUntil: number } | null = null;
  /** The latest time in which no call could be made to Discord. It may end in the future. */
  #ban: Outage = [0, 0];
  #activeUntil = 0;

  constructor(options: UptimeOptions) {
    this.#options = options;
  }

  connected(id: number, connection: Connection): void {
    const { downAt = 0, unsaved = [] } = this.#shards.get(id) ?? {};
    this.#shards.set(id, { connection, downAt, pulse: null, unsaved });
  }

  disconnected(id: number): void {
    const shard = this.#shards.get(id);
    if (!shard?.connection) return;
    const now = this.#options.clock.now();
    shard.unsaved.push([now - shard.connection.silentMs(), now]);
    Object.assign(shard, { connection: null, downAt: shard.pulse ? now : shard.downAt });
  }

  serves(scopeId: string): boolean {
    const shard = this.#shards.get(this.#options.shardOf(scopeId));
    return Boolean(shard?.connection && shard.pulse);
  }

  noteOutage(outage: Outage): void {
    for (const shard of this.#shards.values())
      shard.unsaved = mergeOutages([...shard.unsaved, outage]);
  }

  /** No call can be made to Discord for this long. */
  noteBan(ms: number): void {
    const now = this.#options.clock.now();
    if (!this.isBanned) this.noteOutage(this.#ban);
    this.#ban = [this.isBanned ? this.#ban[0] : now, now + ms];
  }

  get isBanned(): boolean {
    return this.#options.clock.now() < this.#ban[1];
  }

  noteDiscordTime(discordNow: number): void {
    this.#adjustClock((clock) => clock.correct?.(discordNow));
  }

  noteStoreFailure(call: 'read' | 'write'): void {
    const now = this.#options.clock.now();
    const { from = now, atLeastUntil = now } = this.#storeOutage ?? {};
    this.#storeOutage = {
      from,
      atLeastUntil: call === 'write' ? now + WRITE_OUTAGE_MS : atLeastUntil,
    };
  }

  noteStoreRecovery(): void {
    if (this.#storeOutage) this.noteOutage([this.#storeOutage.from, this.#options.clock.now()]);
    this.#storeOutage = null;
  }

  /** True if the other processes must be told, by a beat, that this one is at work. */
  noteActivity(): boolean {
    const now = this.#options.clock.now();
    if (this.#activeUntil - now > NOTICE_MS) return false;
    this.#activeUntil = now + ACTIVE_MS;
    return true;
  }

  /** Whether this process knows something that the stored pulse lacks. */
  get needsBeat(): boolean {
    const { processId, clock } = this.#options;
    const isAnnounced = (pulse: Pulse): boolean =>
      this.#activeUntil <= Math.max(clock.now(), pulse.activeUntil?.[processId] ?? 0);
    return this.#connectedShards.some(
      ([, { pulse, unsaved }]) =>
        !pulse || unsaved.length > 0 || this.#storeOutage !== null || !isAnnounced(pulse),
    );
  }

  /** Whether another process is at work on one of these shards. */
  get isShared(): boolean {
    const { processId, clock } = this.#options;
    return this.#connectedShards.some(([, { pulse }]) =>
      Object.entries(pulse?.activeUntil ?? {}).some(
        ([process, until]) => process !== processId && until > clock.now(),
      ),
    );
  }

  async read(): Promise<void> {
    for (const [id, shard] of this.#connectedShards) {
      const pulse = await pulseDocument.load(this.#options.database, id);
      shard.pulse &&= pulse;
    }
  }

  async beat(): Promise<void> {
    await Promise.all(this.#connectedShards.map(([id, shard]) => this.#beat(id, shard)));
    if (this.#storeOutage && this.#options.clock.now() >= this.#storeOutage.atLeastUntil)
      this.noteStoreRecovery();
  }

  /** Every known outage of a scope, one that is still going on included. */
  async outages(scopeId: string): Promise<Outage[]> {
    const { database, clock, shardOf } = this.#options;
    const id = shardOf(scopeId);
    const shard = this.#shards.get(id);
    const connection = shard?.connection;
    const [pulse, isAlive] = await Promise.all([
      pulseDocument.load(database, id),
      connection?.isAlive(),
    ]);
    const now = clock.now();
    if (connection && !isAlive) shard.unsaved.push([now - connection.silentMs(), now]);
    return [...(pulse?.outages ?? []), ...(shard?.unsaved ?? []), ...this.#ongoing(now)];
  }

  /** For an interaction: unlike `outages`, it does not wait to hear whether Discord is there. */
  async pastOutages(scopeId: string): Promise<Outage[]> {
    const { database, clock, shardOf } = this.#options;
    const shard = this.#shards.get(shardOf(scopeId));
    const pulse = shard?.pulse ?? (await pulseDocument.load(database, shardOf(scopeId)));
    // The time before a login is stored only by its first beat.
    const beforeLogin: Outage[] = shard?.pulse ? [] : [[pulse?.beatAt ?? 0, clock.now()]];
    return [...(pulse?.outages ?? []), ...(shard?.unsaved ?? []), ...beforeLogin];
  }

  get #connectedShards(): [number, Shard][] {
    return [...this.#shards].filter(([, shard]) => shard.connection);
  }

  /** The time that the clock leaps over is an outage of every shard that was already served. */
  #adjustClock(adjust: (clock: Clock) => void): void {
    const { clock } = this.#options;
    const before = clock.now();
    adjust(clock);
    const after = clock.now();
    if (after - before < SECOND_MS) return;
    for (const shard of this.#shards.values())
      if (shard.pulse || shard.downAt) shard.unsaved.push([before, after]);
  }

  #ongoing(now: number): Outage[] {
    const [from, until] = this.#ban;
    const ban: Outage[] = from < until ? [[from, Math.min(until, now)]] : [];
    return this.#storeOutage ? [...ban, [this.#storeOutage.from, now]] : ban;
  }

  async #beat(id: number, shard: Shard): Promise<void> {
    const { database, clock, processId } = this.#options;
    const saving = [...shard.unsaved];
    shard.pulse = await pulseDocument.change(database, id, (stored) => {
      const { beatAt = 0, outages = [], activeUntil } = stored ?? {};
      if (!shard.pulse) this.#adjustClock(() => clock.resumeFrom?.(beatAt));
      const now = clock.now();
      const beforeLogin: Outage[] = shard.pulse ? [] : [[Math.max(beatAt, shard.downAt), now]];
      const active = Object.entries({ ...activeUntil, [processId]: this.#activeUntil });
      return {
        beatAt: now,
        outages: mergeOutages([...outages, ...saving, ...beforeLogin, ...this.#ongoing(now)]),
        activeUntil: Object.fromEntries(active.filter(([, until]) => until > now)),
      };
    });
    shard.unsaved = shard.unsaved.filter((outage) => !saving.includes(outage));
  }
}
