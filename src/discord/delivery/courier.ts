import { LRUCache } from 'lru-cache';
import type { Records } from '../../records/records.ts';
import { close } from '../../tables/presence.ts';
import type { Table, TableRef } from '../../tables/table.ts';
import type { Tables } from '../../tables/tables.ts';
import type { Packer } from '../message.ts';
import { type Screens, screensOf } from '../views/screens.ts';
import type { Visit } from '../visit.ts';
import { checksAfter, isInDoubt, isSpent } from './checks.ts';
import { Errands } from './errands.ts';
import { Ledger, REMINDER, TABLE } from './ledger.ts';
import { reconcile } from './reconcile.ts';
import { Wire, type WireOptions } from './wire.ts';

export interface CourierOptions extends WireOptions {
  readonly tables: Tables;
  readonly records: Records;
  readonly pack: Packer;
  readonly report: (error: unknown, ref: TableRef) => void;
}

export type Errand = (errands: Errands) => unknown;

/** What a delivery does before it sends whatever is out of date. */
type Prelude = (table: Table, ledger: Ledger, screens: Screens) => unknown;

/**
 * Makes Discord show what is stored. Deliveries for one table run one after another, so each of its
 * messages has at most one edit in flight, and a burst of moves is sent as its latest state.
 */
export class Courier {
  readonly #options: CourierOptions;
  readonly #lanes = new Map<string, Promise<void>>();
  /** By channel. Losing a count only delays a repost. */
  readonly #chatter = new LRUCache<string, number>({ max: 50_000 });

  constructor(options: CourierOptions) {
    this.#options = options;
  }

  deliver(ref: TableRef): Promise<void> {
    return this.#enqueue(ref, async () => {
      const { tables } = this.#options;
      const table = await tables.load(ref);
      if (table) await this.#run(table);
      else await tables.update(ref, (found) => ({ answer: null, save: found ? undefined : null }));
    });
  }

  /** Answers an interaction from the table's latest state, then delivers the rest. */
  attend(known: Table, visit: Visit, errand: Errand): Promise<void> {
    return this.#enqueue(known, async () => {
      const { tables, records, report } = this.#options;
      const table = await tables.load(known).catch((error: unknown) => report(error, known));
      const prelude: Prelude = (latest, ledger, screens) =>
        errand(new Errands(latest, visit, screens, ledger));
      if (table) return this.#run(table, prelude, visit);
      // What the player did is committed, so it is shown even if the table cannot be read back.
      await prelude(known, new Ledger(known.display), await screensOf(known, records));
    });
  }

  /** Writes the table's message again, which finds out whether it still exists. */
  recheck(ref: TableRef): Promise<void> {
    return this.#enqueue(ref, async () => {
      const table = await this.#options.tables.load(ref);
      if (table) await this.#run(table, (_, ledger) => ledger.amend(TABLE, { shown: null }));
    });
  }

  /** Counts a message from someone else, which pushes the table up. */
  noteChatter(channelId: string): void {
    this.#chatter.set(channelId, (this.#chatter.get(channelId) ?? 0) + 1);
  }

  /** Posts the table again if it was among these deleted messages. */
  noteDeleted(ref: TableRef, messageIds: readonly string[]): Promise<void> {
    return this.#enqueue(ref, async () => {
      const table = await this.#options.tables.load(ref);
      if (!table || !messageIds.includes(table.display.postings[TABLE]?.messageId ?? '')) return;
      await this.#run(table, (_, ledger) => ledger.lose(TABLE));
    });
  }

  /** Resolves when nothing is being delivered. */
  async idle(): Promise<void> {
    while (this.#lanes.size > 0) await Promise.all(this.#lanes.values());
  }

  #enqueue({ id }: TableRef, work: () => Promise<void>): Promise<void> {
    const done = (this.#lanes.get(id) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (this.#lanes.get(id) === tail) this.#lanes.delete(id);
    };
    const tail: Promise<void> = done.then(release, release);
    this.#lanes.set(id, tail);
    return done;
  }

  async #run(found: Table, prelude?: Prelude, visit?: Visit): Promise<void> {
    const { tables, records, pack, clock, report } = this.#options;
    const { channelId } = found;
    const startedAt = clock.now();
    // Each interaction says afresh what the bot may do in its channel.
    const here = visit?.channelId === channelId ? visit : undefined;
    const lacks = here?.botLacks ?? found.display.lacks;
    const table = { ...found, display: { ...found.display, lacks } };
    const wire = new Wire(
      this.#options,
      channelId,
      lacks.length > 0 || (!here && found.display.barred),
    );
    wire.channelGone = table.ended?.how === 'unreachable';
    const ledger = new Ledger(table.display);
    const screens = await screensOf(table, records);
    const posted = ledger.get(TABLE).messageId;

    if (isInDoubt(table.display, startedAt)) {
      for (const slot of ledger.slots) if (slot !== REMINDER) ledger.amend(slot, { shown: null });
    }
    await prelude?.(table, ledger, screens);
    const chatter =
      ledger.get(TABLE).messageId === posted ? (this.#chatter.get(channelId) ?? 0) : 0;
    const unfinished = await reconcile({
      table,
      screens,
      ledger,
      wire,
      pack,
      now: startedAt,
      chatter,
    });
    if (ledger.get(TABLE).messageId !== posted) this.#chatter.delete(channelId);

    const again = await tables.update(table, (stored) => {
      if (!stored) return { answer: false };
      const now = clock.now();
      const { overlapped, ...notes } = ledger.mergeInto(stored.display);
      const again = overlapped || stored.edition !== table.edition;
      const { unsure, limitedMs, barred } = wire;
      const { processId } = tables;
      const outcome = { found, startedAt, processId, again, unfinished, unsure, limitedMs };
      const display = {
        ...stored.display,
        ...notes,
        ...checksAfter(stored.display, outcome, now),
        lacks,
        barred,
      };
      const next = { ...stored, display };
      return { answer: again, save: isSpent(next, now) ? null : next };
    });
    const closed = wire.channelGone && (await tables.change(table, close('unreachable'))).ok;
    if (again || closed) this.deliver(table).catch((error: unknown) => report(error, table));
  }
}
