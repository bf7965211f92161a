import type { GatewayDispatchPayload } from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { range } from '../../src/base/list.ts';
import { StoreUnavailable } from '../../src/base/store-unavailable.ts';
import { Bot } from '../../src/bot/bot.ts';
import { listenerFor } from '../../src/bot/events.ts';
import { FEATURES } from '../../src/cli/features.ts';
import { hintFor } from '../../src/computer/review/hint.ts';
import { simpleMove } from '../../src/computer/simple.ts';
import type { Change } from '../../src/platform/store/database.ts';
import { guildPayload } from '../../src/playground/core/payloads.ts';
import type { Dispatch } from '../../src/playground/index.ts';
import { scribe } from '../support/scribe.ts';
import { type CallWatcher, faultyApi } from './faulty-api.ts';
import { faultyStore } from './faulty-store.ts';
import { type Life, type Scene, whenRunning } from './scene.ts';

interface Watcher extends CallWatcher {
  written(changes: readonly Change[]): void;
  /** An interaction has reached a process. */
  heard(token: string, life: Life): void;
}

type Event = Pick<Dispatch, 't' | 'd'>;

/** The real bot, from its login to its crash. */
class Process implements Life {
  readonly name: string;
  alive = true;
  connected = false;
  frozenUntil = 0;
  /** Set while its gateway is dead and it has not been told. */
  #silentSince: number | undefined;
  /** What Discord keeps for a session that will resume. */
  #backlog: Event[] | undefined;
  readonly #scene: Scene;
  readonly #watcher: Watcher;
  readonly #onCrash: () => void;
  readonly #bot: Bot;
  readonly #listen: (dispatch: GatewayDispatchPayload, shard: number) => void;

  constructor(scene: Scene, watcher: Watcher, onCrash: () => void) {
    const { timeline, luck, standIn } = scene;
    const database = faultyStore(scene, this, watcher.written);
    this.name = luck.hex(2);
    this.#scene = scene;
    this.#watcher = watcher;
    this.#onCrash = onCrash;
    this.#bot = new Bot({
      applicationId: standIn.applicationId,
      commands: COMMANDS,
      api: faultyApi(scene, this, watcher),
      features: FEATURES,
      database,
      painter: scribe,
      thinker: {
        choose: async (view) => simpleMove(view),
        hint: async (view) => hintFor(view, 1000),
        review: async () => null,
        close: async () => {},
      },
      clock: {
        now: timeline.now,
        after: (ms, task) => this.#after(ms, task),
        yieldToIo: timeline.yieldToIo,
      },
      chance: luck,
      shardOf: () => 0,
      report(error) {
        if (!(error instanceof StoreUnavailable)) timeline.fail(error);
      },
      onFirstAnswer: () => undefined,
    });
    const connection = {
      silentMs: () => (this.#silentSince === undefined ? 0 : timeline.now() - this.#silentSince),
      isAlive: async () => this.#silentSince === undefined,
    };
    const listener = listenerFor(this.#bot);
    this.#listen = (dispatch, shard) => listener.dispatch(dispatch, shard, connection);
    this.#connect();
  }

  crash() {
    if (!this.alive) return;
    this.alive = this.connected = false;
    this.#scene.count('crashes');
    this.#scene.trace?.(`${this.name} crashes`);
    this.#onCrash();
  }

  dropGateway(ms: number, resumable: boolean) {
    if (!this.connected) return;
    this.connected = false;
    this.#backlog = resumable ? [] : undefined;
    this.#scene.trace?.(`${this.name} loses the gateway for ${ms} ms`);
    this.#bot.shardDown(0);
    this.#after(ms, () => this.#connect());
  }

  /** The connection dies without closing, and the library notices only after missed heartbeats. */
  silenceGateway(ms: number) {
    if (!this.connected) return;
    this.connected = false;
    this.#backlog = [];
    this.#silentSince = this.#scene.timeline.now();
    this.#scene.trace?.(`${this.name}'s gateway is silent for ${ms} ms`);
    this.#after(ms, () => {
      this.#bot.shardDown(0);
      this.#silentSince = undefined;
      this.#connect();
    });
  }

  freeze(ms: number) {
    this.frozenUntil = Math.max(this.frozenUntil, this.#scene.timeline.now() + ms);
    this.#scene.trace?.(`${this.name} is frozen for ${ms} ms`);
  }

  get isServing() {
    return this.connected && this.frozenUntil <= this.#scene.timeline.now();
  }

  send(event: Event, delayMs: number) {
    this.#after(delayMs, () => (this.connected ? this.#hear(event) : this.#backlog?.push(event)));
  }

  #connect() {
    const { guilds, standIn } = this.#scene;
    const ready = { user: standIn.world.bot, guilds: guilds.filter((guild) => guild.hasBot) };
    this.connected = true;
    for (const event of this.#backlog ?? []) this.#hear(event);
    this.#hear(this.#backlog ? { t: 'RESUMED', d: {} } : { t: 'READY', d: ready });
    if (this.#backlog) return;
    // A new session hears of each server as it would of a join.
    for (const guild of ready.guilds)
      this.#hear({ t: 'GUILD_CREATE', d: guildPayload(guild, ready.user) });
  }

  #hear(event: Event) {
    if (!this.alive) return;
    if ('token' in event.d) this.#watcher.heard(event.d.token as string, this);
    this.#listen(event as GatewayDispatchPayload, 0);
  }

  #after(ms: number, task: (lateMs: number) => void) {
    let isCancelled = false;
    const cancel = this.#scene.timeline.after(ms, () =>
      whenRunning(this.#scene, this, (lateMs) => isCancelled || task(lateMs)),
    );
    return () => {
      isCancelled = true;
      cancel();
    };
  }
}

/** Processes on one shard and one store. Each that crashes is followed by a new one. */
export class Fleet {
  readonly processes: Process[] = [];
  readonly #scene: Scene;
  readonly #watcher: Watcher;

  constructor(scene: Scene, watcher: Watcher, size: number) {
    this.#scene = scene;
    this.#watcher = watcher;
    for (const place of range(size)) this.#start(place);
    scene.standIn.onDispatch((event) => {
      if (event.t === 'INTERACTION_CREATE') this.#route(event);
      else for (const process of this.processes) process.send(event, 30);
    });
  }

  get isServing() {
    return this.processes.some((process) => process.isServing);
  }

  #start(place: number) {
    const { timeline, luck } = this.#scene;
    const restart = () =>
      timeline.after(luck.between(500, luck.odds(0.1) ? 60_000 : 5000), () => this.#start(place));
    this.processes[place] = new Process(this.#scene, this.#watcher, restart);
  }

  /** An interaction goes to one session. A faulty gateway lets others overtake it, or repeats it. */
  #route(event: Event) {
    const { luck, weather } = this.#scene;
    const connected = this.processes.filter((process) => process.connected);
    const anyone = () => luck.pick(connected.length > 0 ? connected : this.processes);
    anyone().send(event, luck.between(10, luck.odds(weather.gatewayFaults) ? 1000 : 60));
    if (!luck.odds(weather.gatewayFaults)) return;
    this.#scene.count('repeated interactions');
    anyone().send(event, luck.between(10, luck.pick([60, 1000, 20_000])));
  }
}
