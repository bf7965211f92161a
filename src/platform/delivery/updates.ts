import { SECOND_MS } from '../../base/clock.ts';
import {
  EMPTY_SLOT,
  exists,
  isSameMessage,
  type MessageHandle,
  type MessageToken,
  type PendingDeletion,
  type SentMessages,
  type Shown,
  type Slot,
  slotOf,
} from './sent-messages.ts';

/**
 * A change to the record of sent messages. Updates are applied to whatever is stored by then, and
 * again if the store's reply was lost, so each must be safe to repeat.
 */
export type Update = (messages: SentMessages) => SentMessages;

const DELETIONS_KEPT = 50;
/** How long after it was sent a call may still take effect. */
export const LATE_LANDING_MS = 15 * SECOND_MS;

export const inOrder =
  (...updates: readonly Update[]): Update =>
  (messages) =>
    updates.reduce((next, update) => update(next), messages);

export const amend =
  (name: string, change: Partial<Slot>): Update =>
  (messages) => ({
    ...messages,
    slots: { ...messages.slots, [name]: { ...slotOf(messages, name), ...change } },
  });

/** Applies an update only while the slot still holds that message. */
export const whileHolding =
  (name: string, handle: MessageHandle, update: Update): Update =>
  (messages) =>
    isSameMessage(slotOf(messages, name), handle) ? update(messages) : messages;

/** Queues a message for deletion, unless it is in a slot. */
export const discard =
  (deletion: PendingDeletion): Update =>
  (messages) => {
    const isInSlot = Object.values(messages.slots).some((slot) => isSameMessage(slot, deletion));
    if (isInSlot || !exists(deletion)) return messages;
    const others = forgetDeletion(deletion)(messages).deletions;
    return { ...messages, deletions: [...others, deletion].slice(-DELETIONS_KEPT) };
  };

/** Also forgets deletions that are left with neither an id nor a token, since no handle matches them. */
export const forgetDeletion =
  (handle: MessageHandle): Update =>
  (messages) => ({
    ...messages,
    deletions: messages.deletions.filter((other) => exists(other) && !isSameMessage(other, handle)),
  });

const discardSlot = ({ messageId, token, isPublic, locale }: Slot): Update =>
  discard({ messageId, token, isPublic, locale });

/** Puts a message in a slot. If another was there, that one is to be deleted. */
export const place =
  (name: string, placed: MessageHandle & Partial<Slot>): Update =>
  (messages) => {
    const old = slotOf(messages, name);
    if (isSameMessage(old, placed)) {
      const isNewer = (placed.token?.expiresAt ?? 0) >= (old.token?.expiresAt ?? 0);
      const token = isNewer ? placed.token : old.token;
      return inOrder(forgetDeletion(placed), amend(name, { ...placed, token }))(messages);
    }
    const { locale, seen, failedStep, movedFor } = old;
    const slot = { ...EMPTY_SLOT, locale, seen, failedStep, movedFor, ...placed };
    const moved = { ...messages, slots: { ...messages.slots, [name]: slot } };
    return inOrder(forgetDeletion(placed), discardSlot(old))(moved);
  };

/** Empties a slot. Its message is to be deleted. */
export const retire =
  (name: string): Update =>
  (messages) => {
    const { [name]: slot = EMPTY_SLOT, ...slots } = messages.slots;
    return discardSlot(slot)({ ...messages, slots });
  };

/** Notes that a slot's message no longer exists. */
export const lose = (name: string, handle: MessageHandle): Update =>
  whileHolding(
    name,
    handle,
    amend(name, { messageId: null, token: null, lostId: handle.messageId ?? undefined }),
  );

export const dropToken =
  (dead: MessageToken): Update =>
  (messages) => {
    const without = <Handle extends MessageHandle>(handle: Handle): Handle =>
      handle.token?.value === dead.value ? { ...handle, token: null } : handle;
    const slots = Object.entries(messages.slots).map(([name, slot]) => [name, without(slot)]);
    const deletions = messages.deletions.map(without);
    return { ...messages, slots: Object.fromEntries(slots), deletions };
  };

export const bar: Update = (messages) => ({ ...messages, barred: true });

export const rewriteLater =
  (now: number): Update =>
  (messages) => ({ ...messages, rewriteAt: now + LATE_LANDING_MS });

/** Forgets what every message shows, so that all are written again. */
export const forgetShown: Update = (messages) => {
  const slots = Object.entries(messages.slots).map(([name, slot]) => [
    name,
    {
      ...slot,
      text: { ...slot.text, fingerprint: null },
      picture: { ...slot.picture, fingerprint: null },
    },
  ]);
  return { ...messages, slots: Object.fromEntries(slots) };
};

/** The fingerprints that a call has written. A part that it left alone is unset. */
export interface Written {
  readonly text?: string | null;
  readonly picture?: string | null;
}

/** If another write finished during this one, nobody knows which of them landed last. */
function shownAfter(stored: Shown, before: Shown, fingerprint: string | null | undefined): Shown {
  if (fingerprint === undefined) return stored;
  const isCertain = stored.writes === before.writes || stored.fingerprint === fingerprint;
  return { fingerprint: isCertain ? fingerprint : null, writes: stored.writes + 1 };
}

/** Notes a finished write. `before` is the slot as it was when the write began. */
export const noteWritten =
  (name: string, before: Pick<Slot, 'text' | 'picture'>, written: Written): Update =>
  (messages) => {
    const { text, picture } = slotOf(messages, name);
    return amend(name, {
      text: shownAfter(text, before.text, written.text),
      picture: shownAfter(picture, before.picture, written.picture),
    })(messages);
  };

/** Clears a mode that has lapsed. One that a response has set since `before` stays. */
export const clearMode =
  (name: string, before: Slot): Update =>
  (messages) =>
    slotOf(messages, name).mode?.over === before.mode?.over
      ? amend(name, { mode: undefined })(messages)
      : messages;

export const noteSeen =
  (name: string, step: number, at: number): Update =>
  (messages) =>
    (slotOf(messages, name).seen?.step ?? -1) >= step
      ? messages
      : amend(name, { seen: { step, at } })(messages);
