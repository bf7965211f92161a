import type { Platform } from '../services.ts';
import type { Failure } from './api/api.ts';
import { followUpsLeft, followUpsMade, MAX_FOLLOW_UPS, noteFollowUps } from './follow-ups.ts';
import type { Lease } from './lease.ts';
import { isPublic, privately, textOf, withFiles, withoutText } from './payload.ts';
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
import { forPosting, NO_PICTURE } from './wanted.ts';

/** Why an operation must not be repeated at once. */
export type Delay =
  | { readonly kind: 'limited'; readonly retryMs: number }
  | { readonly kind: 'unsure' | 'no-time-to-paint' | 'impossible' | 'no-channel' };

export type SenderOptions = Pick<Platform, 'attach' | 'bans' | 'clock'>;

/** Carries out planned operations against one state of the record, and records what came of them. */
export function sender(
  { attach, bans, clock }: SenderOptions,
  routes: MessageRoutes,
  lease: Lease,
  screens: Screens,
  messages: SentMessages,
) {
  async function edit({ key, wanted, text, picture }: Edit): Promise<Delay | undefined> {
    const { message, priority } = wanted;
    const slot = slotOf(messages, key);
    const files = picture ? await attach(message, priority) : undefined;
    const hasNone = slot.picture.fingerprint === NO_PICTURE;
    if (files === null && !text && hasNone) return { kind: 'no-time-to-paint' };
    const base = text ? textOf(message) : withoutText(message);
    // A picture that there is no time for is removed, since the old one would mislead.
    const payload = picture ? withFiles(base, files ?? []) : base;
    const viaChannel = slot.isPublic && canUseChannel(messages);
    const edited = await routes.edit(slot, viaChannel, payload);

    const record = (...updates: Update[]): void =>
      lease.apply(whileHolding(key, slot, inOrder(...updates)));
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
        if (text) record(noteSeen(key, screens.step, clock.now()));
        if (text && !wanted.mode) record(clearMode(key, slot));
        if (slot.messageId === null)
          record(place(key, { messageId: edited.value.id, token: slot.token }));
      }
      return files === null ? { kind: 'no-time-to-paint' } : undefined;
    }
    const failure = edited.refusal;
    if (files?.length && bans.note(screens, slot.isPublic, failure)) return;
    // A private message that its reader has dismissed is not pushed on them again.
    if (failure.kind === 'no-message') record(lose(key, slot));
    if (failure.kind === 'rejected') record(written(wanted.text, wanted.picture));
    if (failure.kind === 'unsure') record(written(null, null));
    const delay = delayAfter(failure);
    if (delay && text) record(amend(key, { failedStep: screens.step }));
    return delay;
  }

  async function post(operation: Post): Promise<Delay | undefined> {
    const { key, wanted, token, movesFor } = operation;
    const inPublic = screens.publicSlots.includes(key);
    const slot = slotOf(messages, key);
    if (token && !takeFollowUp(token)) return undefined;
    if (movesFor !== undefined) lease.apply(amend(key, { movedFor: movesFor }));
    // Nothing can overtake a post, so one that is awaited leaves its picture to an edit.
    const isAwaited = wanted.priority === 'awaited';
    const files = isAwaited ? [] : await attach(wanted.message, wanted.priority);
    const payload = withFiles(textOf(forPosting(wanted, slot)), files ?? []);
    const occasion = wanted.notice ?? slot.messageId ?? slot.lostId ?? '';
    const posted = token
      ? await routes.followUp(token, inPublic ? payload : privately(payload))
      : await routes.post(payload, `${screens.id}:${key}:${occasion}`);

    if (!posted.ok) {
      const failure = posted.refusal;
      if (operation.orChannel && failure.kind !== 'unsure')
        return post({ ...operation, token: undefined, orChannel: false });
      const isPrivate = failure.kind === 'made-private';
      if (token && messages.isBotless && (isPrivate || failure.kind === 'no-follow-ups')) {
        // The next plan takes another token.
        const use = { isPrivate, count: isPrivate ? 0 : MAX_FOLLOW_UPS };
        lease.apply(noteFollowUps(token, clock.now(), use));
        if (movesFor !== undefined) lease.apply(amend(key, { movedFor: undefined }));
        return undefined;
      }
      if (failure.kind === 'made-private' || failure.kind === 'no-message')
        return movesFor === undefined ? { kind: 'impossible' } : undefined;
      if (files?.length && bans.note(screens, inPublic, failure)) return;
      // The old message is edited instead.
      if (movesFor !== undefined && failure.kind !== 'no-channel') return;
      return failure.kind === 'rejected' ? { kind: 'impossible' } : delayAfter(failure);
    }
    // After a failure or a crash, the nonce may have fetched an attempt that is out of date or deleted.
    // So may the post that replaces a lost message, if another process has replaced it before.
    const { failures, rewriteAt } = messages;
    const { isEarlier, ...handle } = posted.value;
    const isFirstTry = failures === 0 && rewriteAt === null && occasion !== slot.lostId;
    const isCertain = token !== undefined || (!isEarlier && isFirstTry);
    const picture = files && !isAwaited ? wanted.picture : NO_PICTURE;
    const placed = inOrder(
      place(key, { ...handle, isPublic: inPublic, notice: wanted.notice, mode: wanted.mode }),
      noteWritten(key, EMPTY_SLOT, isCertain ? { text: wanted.text, picture } : {}),
      noteSeen(key, screens.step, clock.now()),
    );
    lease.apply(placed, { isUrgent: true });
    return files ? undefined : { kind: 'no-time-to-paint' };
  }

  async function remove({ kind, deletion }: Removal): Promise<Delay | undefined> {
    const note = { content: screens.movedNote(deletion.locale) };
    const viaChannel = deletion.isPublic && canUseChannel(messages);
    // Deleting takes fewer permissions than writing, so it is tried even where writing is refused.
    const answer =
      kind === 'delete'
        ? await routes.delete(deletion, deletion.isPublic && !messages.isBotless)
        : await routes.edit(deletion, viaChannel, withFiles(textOf(note), []));
    const delay = answer.ok ? undefined : delayAfter(answer.refusal);
    if (delay) return delay;
    const isGone = kind === 'delete' || (!answer.ok && answer.refusal.kind === 'no-message');
    const shortened = discard({ ...deletion, isShortened: true });
    lease.apply(isGone ? forgetDeletion(deletion) : shortened);
    return undefined;
  }

  /** Counts a follow-up before it is made. False if another operation has taken the token's last. */
  function takeFollowUp(token: MessageToken): boolean {
    if (!messages.isBotless) return true;
    const latest = { ...(lease.messages ?? messages), isBotless: true };
    if (followUpsLeft(latest, token) < 1) return false;
    const count = followUpsMade(latest, token) + 1;
    lease.apply(noteFollowUps(token, clock.now(), { count }));
    return true;
  }

  return (operation: Operation): Promise<Delay | undefined> => {
    if (operation.kind === 'edit') return edit(operation);
    return operation.kind === 'post' ? post(operation) : remove(operation);
  };
}

/** A failure that has changed the record needs no delay, since the next plan is a different one. */
function delayAfter(failure: Failure): Delay | undefined {
  if (failure.kind === 'limited') return failure;
  if (failure.kind === 'no-channel') return { kind: 'no-channel' };
  return ['forbidden', 'no-message', 'rejected'].includes(failure.kind)
    ? undefined
    : { kind: 'unsure' };
}
