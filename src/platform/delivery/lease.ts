import { SECOND_MS } from '../../base/clock.ts';
import type { Job } from '../jobs/job.ts';
import type { Platform } from '../services.ts';
import { LEASE_MS, type SentMessages } from './sent-messages.ts';
import { cachedMessages, type DeliveryDecision, updateMessages } from './store.ts';
import { forgetShown, inOrder, rewriteLater, type Update } from './updates.ts';

export const RENEW_MS = 2 * SECOND_MS;

const renewAt = (until: number): number => until - LEASE_MS + RENEW_MS;

export type LeaseOptions = Pick<Platform, 'database' | 'clock' | 'processId'>;

/** Given the latest record: null to keep the lease, or what to store on releasing it. */
type Release = (messages: SentMessages, wantedEdition: number) => DeliveryDecision | null;

/**
 * A subject's record of sent messages, and the right to edit them. Any process may update the
 * record; only the holder of the lease makes calls from it.
 */
export class Lease {
  /** The stored record with the unsaved updates applied. Null until it is first read. */
  messages: SentMessages | null = null;
  /** The record as it was first read. */
  firstRead: SentMessages | null = null;
  /** The newest edition that has been committed or delivered, as of the last save. */
  wantedEdition = 0;
  readonly unsaved: Update[];
  /** Takes the lease even from a holder whose time is not up. */
  takeOver = false;

  readonly #options: LeaseOptions;
  readonly #job: Job;
  #heldUntil = 0;
  #isUrgent = false;

  constructor(options: LeaseOptions, job: Job, unsaved: Update[]) {
    this.#options = options;
    this.#job = job;
    this.unsaved = unsaved;
  }

  get isHeld(): boolean {
    return this.#options.clock.now() < this.#heldUntil;
  }

  get needsSaving(): boolean {
    return this.#isUrgent || this.#options.clock.now() >= renewAt(this.#heldUntil);
  }

  /** An update that is not urgent waits for the next save: losing it costs only a repeated edit. */
  apply(update: Update, { isUrgent = false } = {}): void {
    this.unsaved.push(update);
    this.messages &&= update(this.messages);
    this.#isUrgent ||= isUrgent;
  }

  /** Starts from the lease that a commit of this process has just taken, unless there is something to save first. */
  adopt(): void {
    const { database, clock, processId } = this.#options;
    const stored = cachedMessages(database, this.#job);
    if (stored?.lease?.holder !== processId) return;
    if (clock.now() >= renewAt(stored.lease.until)) return;
    if (JSON.stringify(inOrder(...this.unsaved)(stored)) !== JSON.stringify(stored)) return;
    this.#heldUntil = stored.lease.until;
    this.wantedEdition = stored.edition;
    this.firstRead = this.messages = stored;
  }

  /** Stores the updates, and takes, renews or releases the lease. False if the subject is gone. */
  async save(release: Release): Promise<boolean> {
    const { database, processId } = this.#options;
    const updates = [...this.unsaved];
    this.#isUrgent = false;
    const saved = await updateMessages(database, this.#job, (stored, owed) => {
      const messages = inOrder(...updates)(stored);
      this.wantedEdition = Math.max(owed ?? 0, messages.edition);
      return this.#decide(messages, release);
    });
    this.unsaved.splice(0, updates.length);
    this.takeOver = false;
    const lease = saved?.messages.lease;
    this.#heldUntil = lease?.holder === processId ? lease.until : 0;
    this.messages = saved && inOrder(...this.unsaved)(saved.messages);
    this.firstRead ??= saved?.messages ?? null;
    return saved !== null;
  }

  #decide(stored: SentMessages, release: Release): DeliveryDecision {
    const { clock, processId } = this.#options;
    const now = clock.now();
    const other = stored.lease?.holder === processId ? null : stored.lease;
    // The holder sees these updates before it can release.
    if (other && now < other.until && !this.takeOver)
      return { messages: stored, dueAt: other.until };

    // A holder that never released may have made calls that it did not record.
    const known = other ? inOrder(forgetShown, rewriteLater(now))(stored) : stored;
    const messages = { ...known, edition: this.wantedEdition, lease: null };
    const released = release(messages, this.wantedEdition);
    if (released) return released;
    // A lease that a commit has just taken is left as it is, so there may be nothing to write.
    const own = other ? null : stored.lease;
    if (own && now < renewAt(own.until))
      return { messages: { ...messages, lease: own }, dueAt: 'unchanged' };
    const until = now + LEASE_MS;
    return { messages: { ...messages, lease: { holder: processId, until } }, dueAt: until };
  }
}
