import { type APIInteraction, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../base/clock.ts';
import { Delivery, TOKEN_LIFE_MS } from '../platform/delivery/index.ts';
import { type JoinedServer, locationOf, type ServerChannels } from '../platform/discord/index.ts';
import { type Connection, type JobHandlers, Scheduler } from '../platform/jobs/index.ts';
import { recordJobs } from '../records/index.ts';
import { showTable, tableJobs } from '../table/index.ts';
import { close, type Table, type TableRef } from '../table/model/index.ts';
import { ejectJobs } from './blocks/eject.ts';
import { type CoreOptions, createCore } from './core.ts';
import { type Core, Features } from './feature.ts';
import type { HostLinks } from './home/links.ts';
import type { Command } from './options/command.ts';
import { Router } from './router.ts';

export interface BotOptions extends CoreOptions {
  readonly commands: readonly Command[];
  readonly links?: HostLinks;
  readonly onFirstAnswer: (ms: number) => void;
  /** Hears of each table that this process opens or changes. */
  readonly onTable?: (table: Table, before: Table | null) => Promise<void> | undefined;
}

/** The whole application, apart from its connection to Discord. The gateway tells it what happens. */
export class Bot {
  /** The gateway's listener keeps it up to date. */
  readonly serverChannels: ServerChannels;
  readonly #options: BotOptions;
  readonly #core: Core;
  readonly #features: Features;
  readonly #router: Router;

  readonly #scheduler: Scheduler;
  readonly #deliveries: readonly Delivery<unknown>[];
  readonly #inFlight = new Set<Promise<unknown>>();
  /** By shard, the servers of its last login that the store did not know to have the bot. */
  readonly #newAtLogin = new Map<number, Promise<ReadonlySet<string>>>();
  readonly #heardOn = new LRUCache<string, number>({ max: 10_000 });

  constructor(options: BotOptions) {
    const shardOf = (id: string): number => this.#heardOn.get(id) ?? options.shardOf(id);
    const core = createCore({ ...options, shardOf }, (ref) => this.#track(this.#close(ref)));
    const { table, records, mentions, blocks, jobs } = core;
    table.tables.watch((saved, before) => this.#track(options.onTable?.(saved, before)));
    const features = new Features(options.features, core);
    const handlers: JobHandlers = Object.assign(
      {
        ...mentions.jobs(),
        ...ejectJobs(core, features),
        ...recordJobs(records),
        ...tableJobs(table, core, (changed) => this.#track(showTable(table, changed))),
      },
      ...features.list.map((feature) => feature.jobs?.(features.servicesOf(feature))),
    );
    this.serverChannels = core.serverChannels;
    this.#options = options;
    this.#core = core;
    this.#features = features;
    this.#deliveries = Object.values(handlers).filter((handler) => handler instanceof Delivery);
    this.#router = new Router({ ...options, core, features, api: core.api, files: core.files });
    this.#scheduler = new Scheduler({
      ...core,
      store: jobs,
      handlers,
      beforeSweep: () => blocks.reload(),
    });
  }

  /** `isMember`: the shard lists the interaction's server among the bot's. */
  interaction(interaction: APIInteraction, via = { shard: 0, isMember: true }): void {
    // Discord will tell the user that it failed, so it must change nothing.
    if (this.#core.uptime.isBanned) return;
    const { scopeId } = locationOf(interaction);
    this.#core.uptime.noteDiscordTime(SnowflakeUtil.timestampFrom(interaction.id));
    // Sources differ on which shard hears of a server without the bot, so whichever does serves it.
    if (!via.isMember && !this.#core.uptime.serves(scopeId) && !this.#heardOn.has(scopeId)) {
      this.#heardOn.set(scopeId, via.shard);
      this.#scheduler.catchUp();
    }
    const noteUse = (): void => this.#track(this.#core.records.housekeeping.scopeUsed(scopeId));
    // Noted again in case the first write failed, since what the handler stored must expire.
    noteUse();
    this.#track(this.#router.handle(interaction, via.isMember).finally(noteUse));
    this.#scheduler.noteActivity();
  }

  /** A shard can be heard again, so its clocks run and whatever it missed is made up. */
  shardUp(shard: number, connection: Connection): void {
    this.#core.uptime.connected(shard, connection);
    this.#scheduler.catchUp();
  }

  shardDown(shard: number): void {
    this.#core.uptime.disconnected(shard);
  }

  /** The servers that a shard is in, as Discord lists them when it logs in. */
  serversListed(shard: number, present: ReadonlySet<string>): void {
    this.#core.chatter.noteGap();
    const serves = (scopeId: string): boolean => this.#options.shardOf(scopeId) === shard;
    const joined = this.#core.records.housekeeping.reconcile(serves, present);
    this.#newAtLogin.set(
      shard,
      joined.catch(() => new Set()),
    );
    this.#track(joined);
  }

  /**
   * Discord has described a listed server, which may have added the bot while it was offline. The time
   * is checked too, since to an empty store every server is new.
   */
  serverAvailable(shard: number, joinedAt: number, describe: () => JoinedServer): void {
    const isRecent = this.#core.clock.now() - joinedAt < DAY_MS;
    if (!isRecent) return;
    const server = describe();
    const tellIfNew = async (): Promise<void> => {
      if ((await this.#newAtLogin.get(shard))?.has(server.scopeId)) await this.#tellJoined(server);
    };
    this.#track(tellIfNew());
  }

  /** Discord does not describe a server that is unavailable. */
  serverJoined(scopeId: string, server?: JoinedServer): void {
    // The join is stored first, since that finishes any purge of the server's earlier data.
    const stored = this.#core.records.housekeeping.serverJoined(scopeId);
    this.#track(stored.then(() => server && this.#tellJoined(server)));
  }

  serverLeft(scopeId: string): void {
    const leave = async (): Promise<void> => {
      await this.#features.tell((feature, services) => feature.channelGone?.(services, scopeId));
      for (const table of await this.#core.table.tables.list(scopeId)) await this.#close(table);
    };
    this.#track(this.#core.records.housekeeping.serverLeft(scopeId));
    this.#track(leave());
  }

  /** Posts again any table of a server whose message is gone. */
  recheck(scopeId: string): void {
    const recheck = (tables: readonly TableRef[]): Promise<unknown> =>
      Promise.all(tables.map((table) => this.#core.table.delivery.rewrite(table)));
    this.#track(this.#core.table.tables.list(scopeId).then(recheck));
  }

  channelDeleted(scopeId: string, channelId: string): void {
    this.#atTable(scopeId, channelId, (ref) => this.#close(ref));
    this.#track(this.#core.table.allowedChannels.noteDeleted(scopeId, channelId));
    this.#track(
      this.#features.tell((feature, services) =>
        feature.channelGone?.(services, scopeId, channelId),
      ),
    );
  }

  messagesDeleted(scopeId: string, channelId: string, messageIds: readonly string[]): void {
    this.#track(
      this.#features.tell((feature, services) =>
        feature.messagesDeleted?.(services, scopeId, channelId, messageIds),
      ),
    );
    this.#atTable(scopeId, channelId, (ref) =>
      this.#core.table.delivery.noteDeleted(ref, messageIds),
    );
  }

  /** The bot's own table or reminder has appeared in a channel. */
  messageSighted(ref: TableRef, messageId: string): void {
    this.#track(this.#core.table.delivery.noteSighted(ref, messageId));
  }

  messagePosted(scopeId: string, channelId: string, messageId: string): void {
    const { chatter, table } = this.#core;
    chatter.note(channelId, messageId, () =>
      this.#atTable(scopeId, channelId, (ref) => table.delivery.followChat(ref, channelId)),
    );
  }

  /** A channel's last message, as listed at login. Only a recent one can lie below a hand that can still move. */
  lastMessageListed(scopeId: string, channelId: string, messageId: string): void {
    const ageMs = this.#core.clock.now() - SnowflakeUtil.timestampFrom(messageId);
    if (ageMs < TOKEN_LIFE_MS) this.messagePosted(scopeId, channelId, messageId);
  }

  /** Resolves when all that has been started is done. */
  async idle(): Promise<void> {
    const workers = [this.#scheduler, ...this.#deliveries];
    do await Promise.all([...this.#inFlight, ...workers.map((worker) => worker.idle())]);
    while (this.#inFlight.size > 0 || workers.some((worker) => !worker.isIdle));
  }

  /** Starts nothing new by itself, and finishes what is in flight. */
  async stop(): Promise<void> {
    this.#core.chatter.stop();
    for (const feature of this.#features.list) feature.stop?.(this.#features.servicesOf(feature));
    await this.#scheduler.stop();
    await this.idle();
  }

  async #tellJoined(server: JoinedServer): Promise<void> {
    if ((await this.#core.blocks.byHost()).has(server.scopeId)) return;
    await this.#features.tell((feature, services) => feature.serverJoined?.(services, server));
  }

  async #close(ref: TableRef): Promise<void> {
    const closed = await this.#core.table.tables.change(ref, close('unreachable'));
    if (closed.ok) await showTable(this.#core.table, closed.value);
  }

  #atTable(scopeId: string, channelId: string, work: (ref: TableRef) => Promise<void>): void {
    this.#track(
      this.#core.table.tables
        .refAt(scopeId, channelId)
        .then((ref) => (ref ? work(ref) : undefined)),
    );
  }

  #track(work: Promise<unknown> | undefined): void {
    if (!work) return;
    const tracked = work
      .catch((error: unknown) => this.#options.report(error))
      .finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
  }
}
