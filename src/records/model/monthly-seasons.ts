import type { Clock } from '../../base/clock.ts';
import { monthOf } from './calendar.ts';
import {
  ANNOUNCE_SEASON,
  END_SEASON,
  endSeasonIfDue,
  type SeasonAnnouncement,
  saveSchedule,
} from './season-end.ts';
import { settleQueue } from './settle.ts';
import type { Audience, RecordStore, Server } from './storage.ts';

export type Schedule = Pick<Server, 'season' | 'monthly'>;

/** Seasons that end by themselves each month, and the announcements that they owe. */
export class MonthlySeasons {
  readonly #store: RecordStore;
  readonly #clock: Clock;

  constructor(store: RecordStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  schedule(scopeId: string): Promise<Schedule> {
    return this.#store.open(scopeId, (tx) => tx.server());
  }

  /** Null turns it off. A season whose month is already over ends first. */
  async set(scopeId: string, audience: Audience | null): Promise<void> {
    await settleQueue(this.#store, scopeId);
    await this.#store.open(scopeId, async (tx) => {
      const now = this.#clock.now();
      await endSeasonIfDue(tx, now);
      const monthly = audience ? { ...audience, endsAt: monthOf(now).endsAt } : undefined;
      saveSchedule(tx, { ...(await tx.server()), monthly });
    });
  }

  /** The `END_SEASON` job. */
  async endIfDue(scopeId: string): Promise<void> {
    await settleQueue(this.#store, scopeId);
    await this.#store.open(scopeId, async (tx) => {
      await endSeasonIfDue(tx, this.#clock.now());
      const { monthly, purging } = await tx.server();
      tx.schedule(END_SEASON, '0', monthly && !purging ? monthly.endsAt : null);
    });
  }

  /** Moves an announcement's job to `dueAt`. Null if it is no longer owed. */
  postpone(
    scopeId: string,
    season: number,
    dueAt: number,
    change: (owed: SeasonAnnouncement) => SeasonAnnouncement,
  ): Promise<SeasonAnnouncement | null> {
    return this.#store.open(scopeId, async (tx) => {
      const stored = await tx.announcement(season);
      const owed = stored && change(stored);
      tx.saveAnnouncement(season, owed);
      tx.schedule(ANNOUNCE_SEASON, `${season}`, owed && dueAt);
      return owed;
    });
  }

  /** Removes an announcement. One that was `missed` shows in the settings. */
  finish(scopeId: string, season: number, outcome: 'posted' | 'missed' | 'empty'): Promise<void> {
    return this.#store.open(scopeId, async (tx) => {
      const [server, owed] = await Promise.all([tx.server(), tx.announcement(season)]);
      tx.saveAnnouncement(season, null);
      tx.schedule(ANNOUNCE_SEASON, `${season}`, null);
      if (!owed || !server.monthly || outcome === 'empty') return;
      const missed = outcome === 'missed' || undefined;
      tx.saveServer({ ...server, monthly: { ...server.monthly, missed } });
    });
  }
}
