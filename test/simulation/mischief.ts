import { MINUTE_MS, SECOND_MS } from '../../src/base/clock.ts';
import type { Channel } from '../../src/playground/index.ts';
import type { Fleet } from './fleet.ts';
import { CALM, type Scene } from './scene.ts';

const PERMISSIONS = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
] as const;

/** All that goes wrong by itself, and all that a server's moderators can do to a table. */
export class Mischief {
  readonly #scene: Scene;
  readonly #fleet: Fleet;
  readonly #channels: () => Channel[];
  readonly #undoings = new Set<() => void>();
  #cancel = () => {};

  constructor(scene: Scene, fleet: Fleet, channels: () => Channel[]) {
    this.#scene = scene;
    this.#fleet = fleet;
    this.#channels = channels;
  }

  /** Each run has its own mix, since a fault that is always there hides the bugs of another. */
  start() {
    const { luck, weather, timeline } = this.#scene;
    weather.discordFaults = luck.pick([0, 0.01, 0.04, 0.15]);
    weather.storeFaults = luck.pick([0, 0.002, 0.01, 0.04]);
    weather.crashes = luck.pick([0, 0.0001, 0.0004, 0.0015]);
    weather.gatewayFaults = luck.pick([0, 0.03, 0.15]);
    const pranks = Object.entries(this.#pranks()).filter(() => luck.odds(0.7));
    const next = () => {
      this.#cancel = timeline.after(luck.between(1, 10) * SECOND_MS, next);
      const [[name, prank] = [], channel] = [luck.pick(pranks), luck.pick(this.#channels())];
      if (!prank || !channel || channel.deleted) return;
      this.#scene.trace?.(`Mischief in ${channel.id}: ${name}`);
      this.#scene.count('mishaps');
      prank(channel);
    };
    next();
  }

  stop() {
    this.#cancel();
    for (const undo of this.#undoings) undo();
    this.#undoings.clear();
    Object.assign(this.#scene.weather, CALM);
  }

  #undoWithin(ms: number, undo: () => void) {
    const { timeline, luck } = this.#scene;
    this.#undoings.add(undo);
    timeline.after(luck.between(SECOND_MS, ms), () => this.#undoings.delete(undo) && undo());
  }

  #pranks(): Record<string, (channel: Channel) => unknown> {
    const { luck, weather, standIn, moderator } = this.#scene;
    const someThread = () =>
      luck.pick(this.#channels().filter((one) => one.thread && !one.deleted));
    const deny = (channel: Channel, ...permissions: (typeof PERMISSIONS)[number][]) => {
      standIn.denyBot(channel, ...permissions);
      this.#undoWithin(3 * MINUTE_MS, () => standIn.allowBot(channel, ...permissions));
    };
    return {
      'the store fails': () => {
        weather.store = luck.pick(['down', 'stalled', 'full'] as const);
        this.#undoWithin(15 * SECOND_MS, () => Object.assign(weather, { store: 'up' }));
      },
      'Discord fails': () => {
        weather.discordDown = true;
        this.#undoWithin(15 * SECOND_MS, () => Object.assign(weather, { discordDown: false }));
      },
      'the gateway drops': () =>
        luck.pick(this.#fleet.processes).dropGateway(luck.between(500, 12_000), luck.odds(0.7)),
      'the gateway goes silent': () =>
        luck.odds(0.2) &&
        luck.pick(this.#fleet.processes).silenceGateway(luck.between(5000, 90_000)),
      'a process is frozen': () =>
        luck.odds(0.2) &&
        luck.pick(this.#fleet.processes).freeze(luck.between(1000, 2 * MINUTE_MS)),
      'tokens die': (channel) => standIn.killTokens(({ action }) => action.channel === channel),
      'a message is deleted': (channel) => {
        const message = luck.pick(moderator.sees(channel).slice(-2));
        if (!message) return;
        this.#scene.deleted.add(message.id);
        standIn.deleteMessage(message);
      },
      'the channel is deleted': (channel) => luck.odds(0.4) && standIn.deleteChannel(channel),
      'a thread is archived': () => {
        const thread = someThread();
        if (thread) standIn.archiveThread(thread);
      },
      'a thread is locked': () => {
        const thread = someThread();
        if (!thread) return;
        standIn.lockThread(thread);
        standIn.archiveThread(thread, luck.odds(0.5));
        this.#undoWithin(MINUTE_MS, () => standIn.lockThread(thread, false));
      },
      'a permission is lost': (channel) => deny(channel, luck.pick(PERMISSIONS)),
      'all permissions are lost': (channel) => deny(channel, ...PERMISSIONS),
      'the bot is removed': ({ guild }) => {
        if (!guild?.hasBot || !luck.odds(0.1)) return;
        standIn.removeBot(guild);
        this.#undoWithin(30 * SECOND_MS, () => standIn.addBot(guild));
      },
    };
  }
}
