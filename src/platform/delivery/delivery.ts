import { LRUCache } from 'lru-cache';
import type { Job, JobHandler } from '../jobs/job.ts';
import { chatAfter } from './chatter.ts';
import { noteFollowUps } from './follow-ups.ts';
import { MessageSync, type SyncOptions } from './message-sync.ts';
import { canEdit } from './plan.ts';
import {
  type Interaction,
  keepToken,
  notePermissions,
  notePress,
  noteResponse,
  type ResponseKind,
  reserve,
} from './response.ts';
import { MAIN, type Screens } from './screen.ts';
import {
  exists,
  isFresh,
  isKnown,
  isLive,
  LEASE_MS,
  type MessageToken,
  NO_MESSAGES,
  ORIGINAL,
  type SentMessages,
  slotOf,
} from './sent-messages.ts';
import { abandonDelivery, loadMessages } from './store.ts';
import {
  discard,
  forgetShown,
  LATE_LANDING_MS,
  lose,
  place,
  rewriteLater,
  type Update,
} from './updates.ts';
import { forPosting, WantedScreens } from './wanted.ts';

type Ref = Pick<Job, 'scopeId' | 'id'>;

export interface DeliveryOptions<Mode> extends SyncOptions {
  /** The kind of job that the subjects' commits write. */
  readonly jobKind: string;
  readonly load: (ref: Ref) => Promise<Screens<Mode> | null>;
  readonly report: (error: unknown, ref: Ref) => void;
  readonly leavesDelivery?: true;
}

export interface ResponsePlan<Mode> {
  readonly slot: string;
  /** `acknowledge` changes nothing on screen, and takes the token of the public message pressed. */
  readonly kind: ResponseKind | 'acknowledge';
  readonly mode?: Mode;
  /** The old picture would mislead under the new text, or leave it no room, so it goes at once. */
  readonly dropsOldPicture?: boolean;
  /** A private slot whose message may later be posted with this interaction's token. */
  readonly keepTokenFor?: string;
}

/** Keeps the messages of one kind of subject up to date. See docs/develop/delivery.md. */
export class Delivery<Mode> implements JobHandler {
  readonly concurrency = 200;
  readonly takeOverMs = LEASE_MS;

  readonly #options: DeliveryOptions<Mode>;
  readonly #syncs = new Map<string, { sync: MessageSync; done: Promise<void> }>();
  /** Updates that a store failure has kept from being saved. The subject's next delivery has them. */
  readonly #unsaved = new LRUCache<string, Update[]>({ max: 1000 });

  constructor(options: DeliveryOptions<Mode>) {
    this.#options = options;
  }

  /** Begins to send screens that have been committed. It waits for nothing. */
  show(screens: Screens<Mode>): void {
    const running = this.#running(screens);
    if (!this.#options.leavesDelivery && running?.wanted.screens !== screens)
      this.#syncOf(new WantedScreens(screens, this.#options.bans));
  }

  /** Answers an interaction with a slot's text and buttons, and meanwhile sends all the rest. */
  respond(screens: Screens<Mode>, to: Interaction, response: ResponsePlan<Mode>): Promise<void> {
    const { bans, clock } = this.#options;
    const wanted = new WantedScreens(screens, bans);
    const sync = this.#syncOf(wanted);
    const { slot, kind, keepTokenFor } = response;
    if (to.channelId === screens.channelId) sync.lease.apply(notePermissions(to));
    return sync.whileResponding(slot, async () => {
      if (kind !== 'acknowledge') await this.#sendResponse(sync, wanted, to, { ...response, kind });
      else if ((await to.reply.acknowledge()) && to.messageId !== null)
        sync.lease.apply(notePress(slot, to.messageId, to.reply.token(ORIGINAL)));
      if (to.reply.isUnsure) sync.lease.apply(rewriteLater(clock.now()));
      if (keepTokenFor && to.reply.isAnswered)
        sync.lease.apply(keepToken(keepTokenFor, to, clock.now()));
    });
  }

  /** The job that a commit writes. It falls due only after a crash, or for a retry. */
  async run(job: Job, { takeOver }: { readonly takeOver: boolean }): Promise<void> {
    const { load, database, bans } = this.#options;
    const screens = await load(job);
    if (!screens) return abandonDelivery(database, job);
    this.#syncOf(new WantedScreens(screens, bans)).lease.takeOver ||= takeOver;
    await this.#syncs.get(job.id)?.done;
  }

  /** Writes every message again, which finds out whether each still exists. */
  rewrite(ref: Ref): Promise<void> {
    return this.#update(ref, forgetShown);
  }

  /** Asks a channel that has refused the bot again, where no interaction can be counted on to do so. */
  async retryChannel(ref: Ref): Promise<void> {
    const { barred, lacks } = await this.#messagesOf(ref);
    if (barred || lacks.length > 0)
      await this.#update(ref, (messages) => ({ ...messages, barred: false, lacks: [] }));
  }

  /** Gives a private slot a token from an earlier interaction, with which its message can arrive unasked. */
  lendToken(ref: Ref, slot: string, token: MessageToken, locale: string): Promise<void> {
    const lend = place(slot, { messageId: null, token, locale });
    return this.#update(ref, (messages) =>
      exists(slotOf(messages, slot)) ? messages : lend(messages),
    );
  }

  /** Stops keeping a slot's message up to date, without deleting it, if it is this one. */
  release(ref: Ref, slot: string, messageId: string): Promise<void> {
    return this.#update(ref, lose(slot, { messageId, token: null }));
  }

  /** Posts the main message again if it was among these deleted ones. */
  async noteDeleted(ref: Ref, messageIds: readonly string[]): Promise<void> {
    const { messageId } = slotOf(await this.#messagesOf(ref), MAIN);
    if (messageId !== null && messageIds.includes(messageId))
      await this.#update(ref, lose(MAIN, { messageId, token: null }));
  }

  /** Brings down an awaited private message, if there is chat below it. */
  async followChat(ref: Ref, channelId: string): Promise<void> {
    const { chatter, clock } = this.#options;
    const isPassed = Object.values((await this.#messagesOf(ref)).slots).some(
      ({ isPublic, messageId, token }) =>
        !isPublic &&
        messageId !== null &&
        isLive(token, clock.now()) &&
        chatAfter(chatter.in(channelId), messageId).length > 0,
    );
    if (isPassed) await this.#update(ref, (messages) => messages);
  }

  /** A public message of the bot's that is not on record came from a call that seemed to fail. */
  async noteSighted(ref: Ref, messageId: string): Promise<void> {
    if (isKnown(await this.#messagesOf(ref), messageId)) return;
    const notBefore = this.#options.clock.now() + LATE_LANDING_MS;
    const stray = discard({ messageId, token: null, isPublic: true, notBefore });
    await this.#update(ref, (messages) =>
      isKnown(messages, messageId) ? messages : stray(messages),
    );
  }

  /** Whether to spend a call on taking the token of a press on a public message. */
  async needsToken(ref: Ref, pressedId: string | null): Promise<boolean> {
    const { messageId, token } = slotOf(await this.#messagesOf(ref), MAIN);
    return messageId !== pressedId || !isFresh(token, this.#options.clock.now());
  }

  /** When a reader could first see a step, in their own slot or the main one. Null: not yet. */
  async shownAt(ref: Ref, name: string, step: number): Promise<number | null> {
    const messages = await this.#messagesOf(ref);
    const own = slotOf(messages, name);
    // They watch their own message, so while that is failing the main one does not count.
    const isFailing = own.failedStep === step && canEdit(messages, own, this.#options.clock.now());
    const slots = isFailing ? [own] : [own, slotOf(messages, MAIN)];
    const times = slots.flatMap(({ seen }) => (seen?.step === step ? seen.at : []));
    return times.length > 0 ? Math.min(...times) : null;
  }

  /** Whether Discord has confirmed a message in a slot. */
  async isPosted(ref: Ref, name: string): Promise<boolean> {
    return slotOf(await this.#messagesOf(ref), name).messageId !== null;
  }

  /** Resolves when this process has no call left to make for a subject. */
  async settled({ id }: Ref): Promise<void> {
    await Promise.allSettled([this.#syncs.get(id)?.done]);
  }

  get isIdle(): boolean {
    return this.#syncs.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle)
      await Promise.allSettled([...this.#syncs.values()].map(({ done }) => done));
  }

  async #sendResponse(
    sync: MessageSync,
    screens: WantedScreens,
    to: Interaction,
    {
      slot: name,
      kind: asked,
      mode,
      dropsOldPicture,
    }: ResponsePlan<Mode> & { readonly kind: ResponseKind },
  ): Promise<void> {
    const { lease } = sync;
    const inPublic = screens.screens.publicSlots.includes(name);
    const locale = inPublic ? undefined : to.locale;
    const screen = screens.forViewer(name, { locale, mode, lacks: to.botLacks });
    if (!screen) return;
    // A call cannot be taken back, so a private message that a late one will overwrite is replaced.
    const isDoomed = !inPublic && to.reply.isOpen && sync.hasLateText(to.messageId);
    const kind = asked === 'update' && isDoomed ? 'ephemeral' : asked;
    // Someone who has just moved acts on nothing, and is spared the note unless the upload is late.
    const isWaiting = screen.priority === 'watching' && mode === undefined;
    const first = dropsOldPicture
      ? { ...screen, message: { ...screen.message, pictures: [] } }
      : screen;
    const needsNote = kind === 'update' && !isWaiting && to.reply.leavesOldPicture(first.message);
    const wanted = needsNote ? screens.aheadOfPicture(first, locale) : first;
    const message =
      kind === 'public' && wanted.message.notifies?.length
        ? forPosting(wanted, slotOf(await this.#messagesOf(screens.screens), name))
        : wanted.message;
    // After a press, the token's original can turn out to be the message that was pressed.
    if (kind === 'public' && to.messageId === null && to.reply.isOpen)
      lease.apply(reserve(name, to), { isUrgent: true });
    const known = lease.messages;
    const sent = await to.reply.sendText(kind, message);
    const before = known ?? lease.firstRead;
    const now = this.#options.clock.now();
    if (!to.hasBot && to.reply.followUps > 0)
      lease.apply(noteFollowUps(to.reply.token(null), now, { count: to.reply.followUps }));
    if (!sent.ok && sent.refusal.kind === 'no-message' && kind === 'update' && !inPublic)
      return this.#sendResponse(sync, screens, to, { slot: name, kind: 'ephemeral', mode });
    if (!sent.ok || sent.value.isPublic !== inPublic) return;
    const response = { name, kind, wanted, step: screens.screens.step, locale };
    const isUrgent = kind !== 'update' || !isFresh(slotOf(before ?? NO_MESSAGES, name).token, now);
    lease.apply(noteResponse(response, sent.value, before, now), { isUrgent });
  }

  async #update(ref: Ref, update: Update): Promise<void> {
    const { load, bans, leavesDelivery } = this.#options;
    if (leavesDelivery) return;
    const running = this.#running(ref);
    const screens = running ? undefined : await load(ref);
    const sync = running ?? (screens && this.#syncOf(new WantedScreens(screens, bans)));
    sync?.lease.apply(update);
    sync?.wake();
  }

  async #messagesOf(ref: Ref): Promise<SentMessages> {
    const known = this.#running(ref)?.lease;
    if (known?.isHeld && known.messages) return known.messages;
    return loadMessages(this.#options.database, this.#jobOf(ref));
  }

  #jobOf({ scopeId, id }: Ref): Job {
    return { kind: this.#options.jobKind, scopeId, id };
  }

  #running({ id }: Ref): MessageSync | undefined {
    const sync = this.#syncs.get(id)?.sync;
    return sync?.isOver ? undefined : sync;
  }

  #syncOf(wanted: WantedScreens): MessageSync {
    const running = this.#running(wanted.screens);
    running?.show(wanted);
    if (running) return running;
    const job = this.#jobOf(wanted.screens);
    const unsaved = this.#unsaved.get(job.id) ?? [];
    const sync = new MessageSync(this.#options, job, wanted, unsaved);
    this.#unsaved.set(job.id, unsaved);
    // Begun after the caller has added its response, which is then the first call to go out.
    const done = Promise.resolve()
      .then(() => sync.run())
      .finally(() => {
        if (this.#syncs.get(job.id)?.sync !== sync) return;
        this.#syncs.delete(job.id);
        if (unsaved.length === 0) this.#unsaved.delete(job.id);
      });
    done.catch((error: unknown) => this.#options.report(error, job));
    this.#syncs.set(job.id, { sync, done });
    return sync;
  }
}
