import { type APIInteraction, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { cancelTournaments, repostTournament } from '../features/tournament/events.ts';
import { placeOf } from '../platform/discord/request.ts';
import { Scheduler } from '../platform/jobs/scheduler.ts';
import { type Connection, Uptime } from '../platform/jobs/uptime.ts';
import { close } from '../table/model/ending.ts';
import type { TableRef } from '../table/model/table.ts';
import { showTable } from '../table/play/table-delivery.ts';
import { jobHandlers } from './job-handlers.ts';
import type { Command } from './options/command.ts';
import { Router } from './router.ts';
import { createServices, type Dependencies, type Services } from './services.ts';

export interface BotOptions extends Dependencies {
  readonly commands: readonly Command[];
  readonly shardOf: (scopeId: string) => number;
  readonly onFirstAnswer: (ms: number) => void;
}

/** The whole application, apart from its connection to Discord. The gateway tells it what happens. */
export class Bot {
  readonly #options: BotOptions;
  readonly #services: Services;
  readonly #router: Router;
  readonly #uptime: Uptime;
  readonly #scheduler: Scheduler;
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #heardOn = new LRUCache<string, number>({ max: 10_000 });

  constructor(options: BotOptions) {
    const { jobStore: store, clock, report } = options;
    const shardOf = (id: string): number => this.#heardOn.get(id) ?? options.shardOf(id);
    const services = createServices(options, (ref) => this.#track(this.#close(ref)));
    const uptime = new Uptime({ store, clock, shardOf, processId: services.processId });
    const handlers = jobHandlers(services, uptime, (table) =>
      this.#track(showTable(services, table)),
    );
    this.#options = options;
    this.#services = services;
    this.#uptime = uptime;
    this.#router = new Router({ ...options, services, files: services.files });
    this.#scheduler = new Scheduler({ store, clock, uptime, handlers, report });
  }

  /** `isMember`: the shard lists the interaction's server among the bot's. */
  interaction(interaction: APIInteraction, via = { shard: 0, isMember: true }): void {
    const { scopeId } = placeOf(interaction);
    this.#uptime.noteDiscordTime(SnowflakeUtil.timestampFrom(interaction.id));
    // Sources differ on which shard hears of a server without the bot, so whichever does serves it.
    if (!via.isMember && !this.#uptime.serves(scopeId) && !this.#heardOn.has(scopeId)) {
      this.#heardOn.set(scopeId, via.shard);
      this.#scheduler.catchUp();
    }
    const noteUse = (): void => this.#track(this.#services.records.housekeeping.scopeUsed(scopeId));
    // Noted again in case the first write failed, since what the handler stored must expire.
    noteUse();
    this.#track(this.#router.handle(interaction, via.isMember).finally(noteUse));
    this.#scheduler.noteActivity();
  }

  /** A shard can be heard again, so its clocks run and whatever it missed is made up. */
  shardUp(shard: number, connection: Connection): void {
    this.#uptime.connected(shard, connection);
    this.#scheduler.catchUp();
  }

  shardDown(shard: number): void {
    this.#uptime.disconnected(shard);
  }

  /** The servers that a shard is in, as Discord lists them when it logs in. */
  serversListed(shard: number, present: ReadonlySet<string>): void {
    this.#track(
      this.#services.records.housekeeping.reconcile(
        (scopeId) => this.#options.shardOf(scopeId) === shard,
        present,
      ),
    );
  }

  serverJoined(scopeId: string): void {
    this.#track(this.#services.records.housekeeping.serverJoined(scopeId));
  }

  serverLeft(scopeId: string): void {
    const leave = async (): Promise<void> => {
      await cancelTournaments(this.#services, scopeId);
      for (const table of await this.#services.tables.list(scopeId)) await this.#close(table);
    };
    this.#track(this.#services.records.housekeeping.serverLeft(scopeId));
    this.#track(leave());
  }

  /** Posts again any table of a server whose message is gone. */
  recheck(scopeId: string): void {
    const recheck = (tables: readonly TableRef[]): Promise<unknown> =>
      Promise.all(tables.map((table) => this.#services.delivery.rewrite(table)));
    this.#track(this.#services.tables.list(scopeId).then(recheck));
  }

  channelDeleted(scopeId: string, channelId: string): void {
    this.#atTable(scopeId, channelId, (ref) => this.#close(ref));
    this.#track(this.#services.allowedChannels.noteDeleted(scopeId, channelId));
    this.#track(cancelTournaments(this.#services, scopeId, channelId));
  }

  messagesDeleted(scopeId: string, channelId: string, messageIds: readonly string[]): void {
    this.#track(repostTournament(this.#services, scopeId, channelId, messageIds));
    this.#atTable(scopeId, channelId, (ref) =>
      this.#services.delivery.noteDeleted(ref, messageIds),
    );
  }

  /** The bot's own table or reminder has appeared in a channel. */
  messageSighted(ref: TableRef, messageId: string): void {
    this.#track(this.#services.delivery.noteSighted(ref, messageId));
  }

  messagePosted(channelId: string, messageId: string): void {
    this.#services.chatter.note(channelId, messageId);
  }

  /** Resolves when all that has been started is done. */
  async idle(): Promise<void> {
    const workers = [this.#scheduler, this.#services.delivery, this.#services.tournamentDelivery];
    do await Promise.all([...this.#inFlight, ...workers.map((worker) => worker.idle())]);
    while (this.#inFlight.size > 0 || workers.some((worker) => !worker.isIdle));
  }

  /** Starts nothing new by itself, and finishes what is in flight. */
  async stop(): Promise<void> {
    await this.#scheduler.stop();
    await this.idle();
  }

  async #close(ref: TableRef): Promise<void> {
    const closed = await this.#services.tables.change(ref, close('unreachable'));
    if (closed.ok) await showTable(this.#services, closed.value);
  }

  #atTable(scopeId: string, channelId: string, work: (ref: TableRef) => Promise<void>): void {
    this.#track(
      this.#services.tables.refAt(scopeId, channelId).then((ref) => (ref ? work(ref) : undefined)),
    );
  }

  #track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => this.#options.report(error))
      .finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
  }
}
