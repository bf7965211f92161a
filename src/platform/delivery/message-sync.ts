import { isServer } from '../../base/scope.ts';
import type { Job } from '../jobs/job.ts';
import type { Chatter } from './chatter.ts';
import { Delays } from './delays.ts';
import { InFlight } from './in-flight.ts';
import { Lease, type LeaseOptions, RENEW_MS } from './lease.ts';
import { type Operation, plan, type Situation, upkeep } from './plan.ts';
import { type MessageRoutes, messageRoutes, type RoutesOptions } from './routes.ts';
import type { Screens } from './screen.ts';
import { type SenderOptions, sender } from './sender.ts';
import { type SentMessages, type Slot, slotOf } from './sent-messages.ts';
import { abandonDelivery, type DeliveryDecision } from './store.ts';
import type { Update } from './updates.ts';
import { WantedScreens } from './wanted.ts';

export interface SyncOptions extends LeaseOptions, RoutesOptions, SenderOptions {
  /** A subject's latest screens, or null if it is gone. */
  readonly load: (job: Job) => Promise<Screens | null>;
  readonly onChannelGone: (job: Job) => void;
  readonly chatter: Chatter;
}

/**
 * Makes Discord show one subject's screens, and ends when nothing is left to send. No message
 * waits for another, and a burst of changes is sent as its last.
 */
export class MessageSync {
  readonly lease: Lease;
  wanted: WantedScreens;
  /** Once true, it takes no more work. */
  isOver = false;

  readonly #options: SyncOptions;
  readonly #job: Job;
  readonly #routes: MessageRoutes;
  readonly #delays = new Delays();
  readonly #sending: InFlight;
  /** The slot of each first response in flight. */
  readonly #responding: string[] = [];
  #edition: number;
  #bug: unknown;
  #isWoken = false;
  #resume = (): void => {};

  constructor(options: SyncOptions, job: Job, wanted: WantedScreens, unsaved: Update[]) {
    this.#options = options;
    this.#job = job;
    this.wanted = wanted;
    this.#edition = wanted.screens.edition;
    this.#sending = new InFlight(options.clock, () => this.wake());
    this.lease = new Lease(options, job, unsaved);
    const place = { scopeId: job.scopeId, channelId: wanted.screens.channelId ?? '' };
    this.#routes = messageRoutes(options, place, (update) => this.lease.apply(update));
  }

  /** Takes newer screens. Older ones are ignored. */
  show(wanted: WantedScreens): void {
    const { edition } = wanted.screens;
    if (edition > this.wanted.screens.edition) {
      this.#delays.clearForNewEdition();
      this.#sending.noteChange();
    }
    if (edition >= this.wanted.screens.edition) this.wanted = wanted;
    this.#edition = Math.max(this.#edition, edition);
    this.wake();
  }

  /** Keeps edits off a slot while an interaction's response writes it. */
  async whileResponding(slot: string, respond: () => Promise<void>): Promise<void> {
    this.#responding.push(slot);
    try {
      await respond();
    } finally {
      this.#responding.splice(this.#responding.indexOf(slot), 1);
      this.#delays.clear(slot);
      this.wake();
    }
  }

  /** Whether a late upload will overwrite what is written to a message now. */
  hasLateText(messageId: string | null): boolean {
    return this.#sending.hasLateText({ messageId, token: null });
  }

  wake(): void {
    this.#isWoken = true;
    this.#resume();
  }

  async run(): Promise<void> {
    const { lease } = this;
    // Without a response yet, the first save gives one that is on its way time to claim its slot.
    if (this.#isBusy) lease.adopt();
    try {
      for (let failures = 0; ; ) {
        this.#isWoken = false;
        if (this.#bug && !this.#isBusy) throw this.#bug;
        if (lease.isHeld && !this.#bug) this.#startOperations();
        if (!lease.isHeld || lease.needsSaving || !this.#isBusy) {
          try {
            if (!(await this.#save())) return;
            if (lease.isHeld || this.#isWoken) continue;
            if (!this.#isBusy) return;
          } catch (error) {
            // Calls in flight bring message ids, which are worth waiting for and a second try.
            if (!this.#isBusy && failures++ > 0) throw error;
            if (!this.#isBusy) continue;
          }
        }
        await this.#nextEvent();
      }
    } finally {
      this.isOver = true;
    }
  }

  get #isBusy(): boolean {
    return this.#sending.size + this.#responding.length > 0;
  }

  #nextEvent(): Promise<void> {
    if (this.#isWoken) return Promise.resolve();
    const cancel = this.#options.clock.after(RENEW_MS, () => this.wake());
    return new Promise<void>((resume) => {
      this.#resume = resume;
    }).finally(cancel);
  }

  #situation(stored: SentMessages): Situation {
    // Known even before any interaction has said so.
    const messages = isServer(this.#job.scopeId) ? stored : { ...stored, isBotless: true };
    const { chatter, clock } = this.#options;
    const { wanted } = this;
    return { messages, wanted, chat: chatter.in(wanted.screens.channelId ?? ''), now: clock.now() };
  }

  #startOperations(): void {
    const { lease } = this;
    const update = lease.messages && upkeep(this.#situation(lease.messages));
    if (update) lease.apply(update);
    if (!lease.messages || this.#edition < lease.wantedEdition) return;
    const situation = this.#situation(lease.messages);
    const send = sender(
      this.#options,
      this.#routes,
      lease,
      this.wanted.screens,
      situation.messages,
    );
    for (const planned of plan(situation)) {
      const slot = slotOf(situation.messages, planned.key);
      const operation = this.#sending.admit(planned, situation);
      const isFree = operation && !this.#responding.includes(operation.key);
      if (isFree && this.#delays.until(operation) <= situation.now)
        void this.#send(send, operation, slot);
    }
  }

  async #send(send: ReturnType<typeof sender>, operation: Operation, to: Slot): Promise<void> {
    const { clock, onChannelGone } = this.#options;
    const { edition } = this.wanted.screens;
    const land = this.#sending.add(operation, to);
    try {
      const delay = await send(operation);
      const isOutdated = delay?.kind === 'unsure' && edition < this.wanted.screens.edition;
      if (!isOutdated)
        this.#delays.note(operation, delay, this.lease.messages?.failures ?? 0, clock.now());
      if (delay?.kind === 'no-channel') {
        this.lease.apply((messages) => ({ ...messages, isChannelGone: true }));
        onChannelGone(this.#job);
      }
    } catch (error) {
      this.#bug = error;
    }
    land();
    this.wake();
  }

  /** False if the subject is gone. */
  async #save(): Promise<boolean> {
    const { load, database, bans } = this.#options;
    const { lease } = this;
    if (!(await lease.save((messages, edition) => this.#release(messages, edition)))) return false;
    const { wantedEdition } = lease;
    if (!lease.isHeld || wantedEdition <= this.#edition) return true;
    const screens = await load(this.#job);
    if (screens) this.show(new WantedScreens(screens, bans));
    else await abandonDelivery(database, this.#job);
    this.#edition = Math.max(this.#edition, wantedEdition);
    return screens !== null;
  }

  /** The lease is kept while there is a call to make or to wait for. */
  #release(messages: SentMessages, wantedEdition: number): DeliveryDecision | null {
    if (this.#sending.size > 0 || wantedEdition > this.#edition) return null;
    const situation = this.#situation(messages);
    const { now } = situation;
    if (upkeep(situation)) return null;
    const operations = plan(situation);
    const retries = operations.map((operation) => this.#delays.until(operation));
    if (retries.some((time) => time <= now)) return null;

    const graces = messages.deletions.map(({ notBefore = 0 }) => notBefore);
    const later = [...retries, ...graces, messages.rewriteAt ?? 0].filter((time) => time > now);
    const dueAt = Math.min(...later);
    const hasFailed = operations.some((operation) => this.#delays.hasFailed(operation));
    const failures = operations.length > 0 ? messages.failures + Number(hasFailed) : 0;
    return { messages: { ...messages, failures }, dueAt: Number.isFinite(dueAt) ? dueAt : null };
  }
}
