import type { Clock } from '../../base/clock.ts';
import type { JobHandler } from '../../platform/jobs/job.ts';
import { showJob } from '../../table/model/jobs.ts';
import type { TableRef } from '../../table/model/table.ts';
import { showTable, type TableDelivery } from '../../table/play/table-delivery.ts';
import { DamagedTable } from '../../table/store/table-document.ts';
import { discount, erase, playOn, type QueueChange } from './model/calls.ts';
import { nextTable } from './model/next-table.ts';
import type { Changed, Place, QueueStore } from './model/storage.ts';

export interface QueuesOptions {
  readonly queueStore: QueueStore;
  readonly delivery: TableDelivery;
  readonly clock: Clock;
  readonly chance: { hex(bytes: number): string; below(bound: number): number };
}

/** Commits changes to queues and shows them. As a job, it seats the next players when a table ends. */
export class Queues implements JobHandler {
  /** Each waits for Discord. */
  readonly concurrency = 200;

  readonly #options: QueuesOptions;

  constructor(options: QueuesOptions) {
    this.#options = options;
  }

  async change(place: Place, change: QueueChange): Promise<Changed> {
    const { queueStore, clock } = this.#options;
    const changed = await queueStore.change(place, clock.now(), change);
    if (changed.ok) await showTable(this.#options, changed.value);
    return changed;
  }

  /** Takes a person out of every line, and makes any match of theirs their last. */
  withdraw(scopeId: string, userId: string): Promise<void> {
    return this.#changeAll(scopeId, playOn(userId, false));
  }

  forget(scopeId: string, userId: string): Promise<void> {
    return this.#changeAll(scopeId, erase(userId));
  }

  voidMatch(scopeId: string, matchId: string): Promise<void> {
    return this.#changeAll(scopeId, discount(matchId));
  }

  async run(ref: TableRef): Promise<void> {
    const { queueStore, delivery, clock, chance } = this.#options;
    const table = await queueStore.handOver(ref, clock.now(), (ended, occupant) =>
      nextTable(ended, occupant, { lot: chance.below, secret: chance.hex(32) }, clock.now()),
    );
    if (!table) return;
    // The result may be posted afresh, and must not land below the next table.
    await delivery.run(showJob(ref), { takeOver: false });
    await delivery.run(showJob(table), { takeOver: false });
  }

  async #changeAll(scopeId: string, change: QueueChange): Promise<void> {
    for (const place of await this.#options.queueStore.placesIn(scopeId)) {
      await this.change(place, change).catch((error: unknown) => {
        if (!(error instanceof DamagedTable)) throw error;
      });
    }
  }
}
