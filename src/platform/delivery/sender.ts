import { createHash } from 'node:crypto';
import type { Clock } from '../../base/clock.ts';
import type { Failure } from './api/api.ts';
import { followUpsLeft, followUpsMade, MAX_FOLLOW_UPS, noteFollowUps } from './follow-ups.ts';
import type { Lease } from './lease.ts';
import { type Attach, isPublic, privately, textOf, withFiles, withoutText } from './payload.ts';
import type { Edit, Operation, Post, Removal } from './plan.ts';
import type { MessageRoutes } from './routes.ts';
import type { Screens } from './screen.ts';
import {
  canUseChannel,
  EMPTY_SLOT,
  type MessageToken,
  type SentMessages,
  slotOf,
} from './sent-messages.ts';
import {
  amend,
  clearMode,
  discard,
  forgetDeletion,
  inOrder,
  lose,
  noteSeen,
  noteWritten,
  place,
  type Update,
  whileHolding,
} from './updates.ts';
import type { UploadBans } from './upload-bans.ts';
import { NO_PICTURE } from './wanted.ts';

/** Why an operation must not be repeated at once. */
export type Delay =
  | { readonly kind: 'limited'; readonly retryMs: number }
  | { readonly kind: 'unsure' | 'no-time-to-paint' | 'impossible' | 'no-channel' };

export interface SenderOptions {
  readonly attach: Attach;
  readonly bans: UploadBans;
  readonly clock: Clock;
}

const NONCE_LENGTH = 25;

/** Carries out planned operations against one state of the record, and records what came of them. */
export class Sender {
  readonly #options: SenderOptions;
  readonly #routes: MessageRoutes;
  readonly #lease: Lease;
  readonly #screens: Screens;
  readonly #messages: SentMessages;

  constructor(
    options: SenderOptions,
    context: { routes: MessageRoutes; lease: Lease; screens: Screens; messages: SentMessages },
  ) {
    this.#options = options;
    this.#routes = context.routes;
    this.#lease = context.lease;
    this.#screens = context.screens;
    this.#messages = context.messages;
  }

  send(operation: Operation): Promise<Delay | undefined> {
    if (operation.kind === 'edit') return this.#edit(operation);
    return operation.kind === 'post' ? this.#post(operation) : this.#remove(operation);
  }

  async #edit({ key, wanted, text, picture }: Edit): Promise<Delay | undefined> {
    const { message, priority } = wanted;
    const slot = slotOf(this.#messages, key);
    const files = picture ? await this.#options.attach(message, priority) : undefined;
    if (files === null && !text) return { kind: 'no-time-to-paint' };
    const base = text ? textOf(message) : withoutText(message);
    // A picture that there is no time for is removed, since the old one would mislead.
    const payload = picture ? withFiles(base, files ?? []) : base;
    const viaChannel = slot.isPublic && canUseChannel(this.#messages);
    const edited = await this.#routes.edit(slot, viaChannel, payload);

    const record = (...updates: Update[]): void =>
      this.#lease.apply(whileHolding(key, slot, inOrder(...updates)));
    const written = (textShown: string | null, pictureShown: string | null): Update =>
      noteWritten(key, slot, {
        text: text ? textShown : undefined,
        picture: picture ? pictureShown : undefined,
      });
    if (edited.ok) {
      // The reply to a command can turn out private, and is then of no use to anyone else.
      if (isPublic(edited.value) !== slot.isPublic) record(lose(key, slot));
      else {
        record(written(wanted.text, files === null ? NO_PICTURE : wanted.picture));
        if (text) record(this.#seen(key));
        if (text && !wanted.mode) record(clearMode(key, slot));
        if (slot.messageId === null)
          record(place(key, { messageId: edited.value.id, token: slot.token }));
      }
      return files === null ? { kind: 'no-time-to-paint' } : undefined;
    }
    const failure = edited.refusal;
    if (files?.length && this.#options.bans.note(this.#screens, slot.isPublic, failure)) return;
    // A private message that its reader has dismissed is not pushed on them again.
    if (failure.kind === 'no-message') record(lose(key, slot));
    if (failure.kind === 'rejected') record(written(wanted.text, wanted.picture));
    if (failure.kind === 'unsure') record(written(null, null));
    const delay = delayAfter(failure);
    if (delay && text) record(amend(key, { failedStep: this.#screens.step }));
    return delay;
  }

  async #post({ key, wanted, token, movesFor }: Post): Promise<Delay | undefined> {
    const { attach, bans } = this.#options;
    const inPublic = this.#screens.publicSlots.includes(key);
    const slot = slotOf(this.#messages, key);
    if (token && !this.#takeFollowUp(token)) return undefined;
    if (movesFor !== undefined) this.#lease.apply(amend(key, { movedFor: movesFor }));
    const files = await attach(wanted.message, wanted.priority);
    const payload = withFiles(textOf(wanted.message), files ?? []);
    const occasion = wanted.notice ?? slot.messageId ?? slot.lostId ?? '';
    const posted = token
      ? await this.#routes.followUp(token, inPublic ? payload : privately(payload))
      : await this.#routes.post(payload, this.#nonce(key, occasion));

    if (!posted.ok) {
      const failure = posted.refusal;
      const isPrivate = failure.kind === 'made-private';
      if (token && this.#messages.isBotless && (isPrivate || failure.kind === 'no-follow-ups')) {
        // The next plan takes another token.
        const use = { isPrivate, count: isPrivate ? 0 : MAX_FOLLOW_UPS };
        this.#lease.apply(noteFollowUps(token, this.#options.clock.now(), use));
        if (movesFor !== undefined) this.#lease.apply(amend(key, { movedFor: undefined }));
        return undefined;
      }
      if (failure.kind === 'made-private' || failure.kind === 'no-message')
        return movesFor === undefined ? { kind: 'impossible' } : undefined;
      if (files?.length && bans.note(this.#screens, inPublic, failure)) return;
      // The old message is edited instead.
      if (movesFor !== undefined && failure.kind !== 'no-channel') return;
      return failure.kind === 'rejected' ? { kind: 'impossible' } : delayAfter(failure);
    }
    // After a failure, the nonce may have fetched an earlier attempt that is out of date or deleted.
    const { failures, rewriteAt } = this.#messages;
    const isCertain = token !== undefined || (failures === 0 && rewriteAt === null);
    const picture = files ? wanted.picture : NO_PICTURE;
    const placed = inOrder(
      place(key, { ...posted.value, isPublic: inPublic, notice: wanted.notice, mode: wanted.mode }),
      noteWritten(key, EMPTY_SLOT, isCertain ? { text: wanted.text, picture } : {}),
      this.#seen(key),
    );
    this.#lease.apply(placed, { isUrgent: true });
    return files ? undefined : { kind: 'no-time-to-paint' };
  }

  async #remove({ kind, deletion }: Removal): Promise<Delay | undefined> {
    const note = { content: this.#screens.movedNote(deletion.locale) };
    const viaChannel = deletion.isPublic && canUseChannel(this.#messages);
    // Deleting takes fewer permissions than writing, so it is tried even where writing is refused.
    const answer =
      kind === 'delete'
        ? await this.#routes.delete(deletion, deletion.isPublic && !this.#messages.isBotless)
        : await this.#routes.edit(deletion, viaChannel, withFiles(textOf(note), []));
    const delay = answer.ok ? undefined : delayAfter(answer.refusal);
    if (delay) return delay;
    const isGone = kind === 'delete' || (!answer.ok && answer.refusal.kind === 'no-message');
    const shortened = discard({ ...deletion, isShortened: true });
    this.#lease.apply(isGone ? forgetDeletion(deletion) : shortened);
    return undefined;
  }

  /** Counts a follow-up before it is made. False if another operation has taken the token's last. */
  #takeFollowUp(token: MessageToken): boolean {
    if (!this.#messages.isBotless) return true;
    const latest = { ...(this.#lease.messages ?? this.#messages), isBotless: true };
    if (followUpsLeft(latest, token) < 1) return false;
    const count = followUpsMade(latest, token) + 1;
    this.#lease.apply(noteFollowUps(token, this.#options.clock.now(), { count }));
    return true;
  }

  #seen(key: string): Update {
    return noteSeen(key, this.#screens.step, this.#options.clock.now());
  }

  #nonce(key: string, occasion: string): string {
    const hash = createHash('sha1').update(`${this.#screens.id}:${key}:${occasion}`);
    return hash.digest('hex').slice(0, NONCE_LENGTH);
  }
}

/** Other failures have changed the record, so the next plan is a different one. */
function delayAfter(failure: Failure): Delay | undefined {
  switch (failure.kind) {
    case 'limited':
      return failure;
    case 'no-channel':
      return { kind: 'no-channel' };
    case 'forbidden':
    case 'no-message':
    case 'rejected':
      return undefined;
    default:
      return { kind: 'unsure' };
  }
}
