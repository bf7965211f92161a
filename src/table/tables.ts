import { type Clock, DAY_MS, MINUTE_MS } from '../base/clock.ts';
import { ok, type Result, refuse } from '../base/result.ts';
import type { Blocks } from '../platform/blocks/index.ts';
import { skipDamaged, type Transaction, type UserRef } from '../platform/store/index.ts';
import { setUp } from './model/lobby.ts';
import type { NewTable } from './model/new-lobby.ts';
import { newLobby } from './model/new-lobby.ts';
import { setPersonal } from './model/personal.ts';
import { vanish } from './model/presence.ts';
import type { Refusal, Transition } from './model/refusal.ts';
import {
  type PersonalSetting,
  type Setup,
  seatOf,
  type Table,
  type TableRef,
} from './model/table.ts';
import { upkeep } from './model/upkeep.ts';
import { blockedArrival } from './store/blocks.ts';
import { type Decision, MAX_TABLES, type TableStore } from './store/tables.ts';

const HANDLED_KEPT = 32;
const REMOVAL_RETRY_MS = 10 * MINUTE_MS;

type Plan = Pick<NewTable, 'scopeId' | 'preferences' | 'guests' | 'solo' | 'booking'>;

/** Draws the consequences of a change, which gives the table to save. */
type Settle = (before: Table, after: Table) => Promise<Table>;

/** `before` is null for a table that has just been opened. */
type Watcher = (table: Table, before: Table | null) => void;

/** Opens tables and commits changes to them. It holds no state: all of that is in the store. */
export class Tables {
  readonly #store: TableStore;
  readonly #blocks: Blocks;
  readonly #clock: Clock;
  readonly #newSecret: () => string;
  readonly #watchers: Watcher[] = [];

  /** `newSecret` gives 256 random bits in hex. */
  constructor(options: {
    store: TableStore;
    blocks: Blocks;
    clock: Clock;
    newSecret: () => string;
  }) {
    this.#store = options.store;
    this.#blocks = options.blocks;
    this.#clock = options.clock;
    this.#newSecret = options.newSecret;
  }

  /** Tells the watcher of each table that this process saves. */
  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
  }

  /** Why this table could not be opened in any channel, if so. */
  async objection(plan: Plan): Promise<Refusal | undefined> {
    const setup = await this.#admit(plan);
    return setup.ok ? undefined : setup.refusal;
  }

  /**
   * Opening the same id again gives the table that it opened the first time. `first` changes the
   * lobby before it is stored, so that a table can begin with its deal.
   */
  async open(opening: NewTable, first: Transition = ok): Promise<Result<Table, Refusal>> {
    const setup = await this.#admit(opening);
    if (!setup.ok) return setup;
    const lobby = newLobby(opening, setup.value, this.#newSecret());
    if (!lobby.ok) return lobby;
    const now = this.#clock.now();
    const begun = first(lobby.value, now);
    if (!begun.ok) return begun;
    const table = upkeep(lobby.value, begun.value, now);
    const tableId = await this.#store.create(table, now);
    if (tableId !== table.id) return refuse({ reason: 'channel-busy', tableId });
    const stored = await this.load(table);
    // The secret tells this opening from a repeat of it.
    if (stored?.secret === table.secret)
      for (const watcher of this.#watchers) watcher(stored, null);
    return stored && !stored.ended ? ok(stored) : refuse({ reason: 'match-over' });
  }

  load(ref: TableRef): Promise<Table | null> {
    return this.#store.load(ref);
  }

  async refAt(scopeId: string, channelId: string): Promise<TableRef | null> {
    const id = await this.#store.idAt(scopeId, channelId);
    return id === null ? null : { scopeId, id };
  }

  async loadAt(scopeId: string, channelId: string): Promise<Table | null> {
    const ref = await this.refAt(scopeId, channelId);
    return ref && this.load(ref);
  }

  /** The live tables in a scope's channels, or all at which a user sits. Damaged ones are left out. */
  async list(scopeId: string, userId?: string): Promise<Table[]> {
    return (await this.#stored(scopeId, userId)).filter(
      (table) => !table.ended && (userId === undefined || seatOf(table, userId)),
    );
  }

  /** Commits a transition. A request that was applied before succeeds without doing it again. */
  change(
    ref: TableRef,
    transition: Transition,
    requestId?: string,
  ): Promise<Result<Table, Refusal>> {
    return this.#update(
      ref,
      async (table, now, settle, tx): Promise<Decision<Result<Table, Refusal>>> => {
        if (table && requestId && table.handled.includes(requestId)) return { answer: ok(table) };
        if (!table || table.ended) return { answer: refuse({ reason: 'match-over' }) };
        const changed = transition(table, now);
        if (!changed.ok || changed.value === table) return { answer: changed };
        const block = await blockedArrival(this.#blocks, tx, table, changed.value);
        if (block) return { answer: refuse(block) };
        const handled = requestId
          ? [...table.handled, requestId].slice(-HANDLED_KEPT)
          : table.handled;
        const save = await settle(table, { ...changed.value, handled });
        return { answer: ok(save), save };
      },
    );
  }

  /** Commits a change that no player pressed for, and gives the table if it changed. */
  wake(ref: TableRef, transition: Transition | null): Promise<Table | null> {
    return this.#update(ref, async (table, now, settle): Promise<Decision<Table | null>> => {
      const changed = table && transition?.(table, now);
      // A deadline job that changed nothing must still be set for the next deadline.
      if (!table || !changed?.ok || changed.value === table)
        return { answer: null, reschedule: true };
      const save = await settle(table, changed.value);
      return { answer: save, save };
    });
  }

  /** Stores a personal setting, copies it to the user's seats, and gives their tables. */
  async setPersonal(user: UserRef, setting: PersonalSetting, isOn: boolean): Promise<Table[]> {
    const personal = await this.#store.changePersonal(user, (before) => {
      const { [setting]: _, ...others } = before ?? {};
      const after = isOn ? { ...others, [setting]: true } : others;
      return Object.keys(after).length > 0 ? after : null;
    });
    const copy = setPersonal(user.userId, personal ?? undefined);
    const seated = await this.list(user.scopeId, user.userId);
    const tables = await Promise.all(seated.map((table) => this.change(table, copy)));
    return tables.flatMap((changed) => (changed.ok ? changed.value : []));
  }

  /** Deletes a user's settings, removes them from every stored table, and gives those tables. */
  async forget(scopeId: string, userId: string): Promise<Table[]> {
    await this.#store.changePersonal({ scopeId, userId }, () => null);
    const stored = await this.#stored(scopeId, userId);
    const tables = await Promise.all(stored.map((table) => this.wake(table, vanish(userId))));
    return tables.filter((table) => table !== null);
  }

  /** A table whose result has yet to be shown is kept for up to a day. */
  removeEnded(ref: TableRef, endedAt: number): Promise<void> {
    const now = this.#clock.now();
    return this.#store.removeEnded(ref, now + REMOVAL_RETRY_MS, now < endedAt + DAY_MS);
  }

  /** Frees a channel whose table cannot be read. */
  discard(ref: TableRef, channelId: string): Promise<void> {
    return this.#store.discard(ref, channelId);
  }

  async #stored(scopeId: string, userId?: string): Promise<Table[]> {
    const ids = await this.#store.idsIn(scopeId, userId);
    const loading = ids.map((id) => this.load({ scopeId, id }).catch(skipDamaged));
    return (await Promise.all(loading)).filter((table) => table !== null);
  }

  async #update<Answer>(
    ref: TableRef,
    decide: (
      table: Table | null,
      now: number,
      settle: Settle,
      tx: Transaction,
    ) => Promise<Decision<Answer>>,
  ): Promise<Answer> {
    let stored: Table | null = null;
    const { answer, save } = await this.#store.update(
      ref,
      this.#clock.now(),
      (table, withSettings, tx) => {
        stored = table;
        const now = this.#clock.now();
        return decide(table, now, (before, after) => withSettings(upkeep(before, after, now)), tx);
      },
    );
    if (save) for (const watcher of this.#watchers) watcher(save, stored);
    return answer;
  }

  async #admit({
    scopeId,
    preferences,
    guests,
    solo,
    booking,
  }: Plan): Promise<Result<Setup, Refusal>> {
    const userIds = guests.flatMap(({ person }) => person?.id ?? []);
    // Whoever books a table has checked its players as they entered.
    const block = !solo && !booking && (await this.#blocks.among(scopeId, userIds));
    if (block) return refuse(block);
    const setup = setUp(preferences, guests.length);
    const isFull = setup.ok && !solo && (await this.#store.countIn(scopeId)) >= MAX_TABLES;
    return isFull ? refuse({ reason: 'too-many-tables', most: MAX_TABLES }) : setup;
  }
}
