import { Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE_MS } from '../../base/clock.ts';
import type { Api } from '../../platform/delivery/index.ts';
import type { SettingsStore } from '../store/settings.ts';

const RECHECK_MS = 10 * MINUTE_MS;

/** Keeps deleted channels off the servers' lists. With none left, games may start anywhere. */
export class AllowedChannels {
  readonly #settings: SettingsStore;
  readonly #api: Api;
  readonly #clock: Clock;
  readonly #checkedAt = new LRUCache<string, number>({ max: 5000 });

  constructor(settings: SettingsStore, api: Api, clock: Clock) {
    this.#settings = settings;
    this.#api = api;
    this.#clock = clock;
  }

  async noteDeleted(scopeId: string, channelId: string): Promise<void> {
    if (!(await this.#settings.load(scopeId)).channels.includes(channelId)) return;
    await this.#settings.change(scopeId, (settings) => ({
      ...settings,
      channels: settings.channels.filter((id) => id !== channelId),
    }));
  }

  /** The list from its first channel that exists. One may have been deleted while the bot was away. */
  async existing(scopeId: string, channels: readonly string[]): Promise<readonly string[]> {
    const [first, ...rest] = channels;
    if (!first || !(await this.#isDeleted(scopeId, first))) return channels;
    await this.noteDeleted(scopeId, first);
    return this.existing(scopeId, rest);
  }

  async #isDeleted(scopeId: string, channelId: string): Promise<boolean> {
    const now = this.#clock.now();
    if (now < (this.#checkedAt.get(channelId) ?? -Infinity) + RECHECK_MS) return false;
    this.#checkedAt.set(channelId, now);
    const route = Routes.channel(channelId);
    const answer = await this.#api({ method: 'GET', route, by: 'bot', scopeId });
    return !answer.ok && answer.refusal.kind === 'no-channel';
  }
}
