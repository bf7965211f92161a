import { SnowflakeUtil } from 'discord.js';
import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import { BURIED_AFTER, type Chat, chatAfter, TALK_CHECK_MS } from './chatter.ts';
import { followUpsLeft, spareToken } from './follow-ups.ts';
import { MAIN } from './screen.ts';
import {
  canUseChannel,
  exists,
  isFresh,
  isLive,
  isSameMessage,
  type MessageToken,
  type PendingDeletion,
  type SentMessages,
  type Slot,
  slotOf,
} from './sent-messages.ts';
import { forgetDeletion, forgetShown, inOrder, retire, type Update } from './updates.ts';
import { NO_PICTURE, notedText, type Wanted, type WantedScreens } from './wanted.ts';

/** Discord throttles edits to messages over an hour old. */
const OLD_AFTER_MS = 50 * MINUTE_MS;
/** Later than this, moving a private message could take it from under its reader's finger. */
const MOVE_WITHIN_MS = 5 * SECOND_MS;

/** Within one step, a private message that has just come is not moved again for chat. */
const STAYS_MS = TALK_CHECK_MS - SECOND_MS;

/** A subject that is in use changes within this time, which gives its message a chance to move. */
const LAST_CHANCE_MS = 5 * MINUTE_MS;
/** The longest time between the steps of a message with `staysOnToken`. */
const STEP_MS = 2 * MINUTE_MS;

export interface Situation {
  readonly messages: SentMessages;
  readonly wanted: WantedScreens;
  readonly chat: Chat;
  readonly now: number;
}

export interface Edit {
  readonly kind: 'edit';
  /** The slot's name. `InFlight` keeps operations with one key apart. */
  readonly key: string;
  readonly wanted: Wanted;
  readonly text: boolean;
  readonly picture: boolean;
}

export interface Post {
  readonly kind: 'post';
  readonly key: string;
  readonly wanted: Wanted;
  /** Unset: it goes through the channel. */
  readonly token?: MessageToken;
  /** If the token cannot post it, the channel does so at once. */
  readonly orChannel?: boolean;
  /** Set if the old message still works. Moving it is tried once on each occasion. */
  readonly movesFor?: number | string;
}

export interface Removal {
  readonly kind: 'delete' | 'shorten';
  readonly key: string;
  readonly deletion: PendingDeletion;
}

export type Operation = Edit | Post | Removal;

export const canEdit = (messages: SentMessages, slot: Slot, now: number): boolean =>
  (isLive(slot.token, now) && slot.token.target !== null) ||
  (slot.isPublic && slot.messageId !== null && canUseChannel(messages));

function planEdit(key: string, slot: Slot, wanted: Wanted): Edit | undefined {
  const picture = slot.picture.fingerprint !== wanted.picture;
  // The note is removed after the upload, which then carries no text that could land on newer text.
  const isNoted = picture && slot.text.fingerprint === notedText(wanted);
  const text = slot.text.fingerprint !== wanted.text && !isNoted;
  return text || picture ? { kind: 'edit', key, wanted, text, picture } : undefined;
}

/** What can be done for a slot without an upload: its text, which says that the picture follows. */
export function textAhead(situation: Situation, operation: Operation): Operation | undefined {
  if (operation.kind !== 'edit' || operation.wanted.picture === NO_PICTURE) return operation;
  const slot = slotOf(situation.messages, operation.key);
  const wanted = situation.wanted.aheadOfPicture(operation.wanted, slot.locale);
  if (slot.text.fingerprint === wanted.text) return undefined;
  return { ...operation, wanted, text: true, picture: false };
}

function planPublic(situation: Situation, key: string, wanted: Wanted): Operation | undefined {
  const { messages, chat, now } = situation;
  const { edition, step } = situation.wanted.screens;
  const slot = slotOf(messages, key);
  // A notice must not use a token's last follow-up: the main message needs it.
  const spare = spareToken(messages, now, wanted.notice === undefined ? 1 : 2);
  const route = canUseChannel(messages) ? {} : spare && { token: spare };
  const post =
    route && !wanted.isAdopted ? ({ kind: 'post', key, wanted, ...route } as const) : undefined;
  // A follow-up has no nonce, so a retry goes through the channel and makes no further copies.
  const hasChoice = canUseChannel(messages) && isFresh(spare, now) && messages.failures === 0;
  const tokenFirst = hasChoice && { token: spare, orChannel: true };
  if (wanted.notice !== undefined)
    return slot.notice === wanted.notice
      ? undefined
      : post && { ...post, ...(wanted.isBrief && tokenFirst) };
  if (!exists(slot)) return post;

  const edit = planEdit(key, slot, wanted);
  if (!edit || !canEdit(messages, slot, now)) return edit && post;
  if (!edit.text || slot.movedFor === edition || slot.messageId === null || !post) return edit;
  // Once its token has expired, every edit counts against the global rate limit.
  // Without the bot it could then be neither edited nor deleted, so it moves at any point.
  const mustMove = messages.isBotless && !isLive(slot.token, now + LAST_CHANCE_MS);
  const isNewStep = (slot.seen?.step ?? step) < step;
  const isLastStep = isNewStep && isLive(slot.token, now) && !isLive(slot.token, now + STEP_MS);
  const mayMove = wanted.mayMove || (wanted.staysOnToken && isLastStep);
  if ((mayMove || mustMove) && !isFresh(slot.token, now) && isFresh(spare, now))
    return { ...post, token: spare, movesFor: edition };
  const isOld = now - SnowflakeUtil.timestampFrom(slot.messageId) >= OLD_AFTER_MS;
  // Readers who are about to lose their own message must find the main one at the bottom.
  const depth = situation.wanted.awaitsMain(messages) ? 1 : BURIED_AFTER;
  const isBuried = chatAfter(chat, slot.messageId).length >= depth;
  const isPassed = wanted.movesWithStep && isNewStep;
  if (!isOld && !isBuried && !isPassed) return edit;
  return { ...post, ...(wanted.staysOnToken && tokenFirst), movesFor: edition };
}

/** The occasion for posting a private message again at the bottom, if there is one. */
function occasionToMove(situation: Situation, slot: Slot, wanted: Wanted): Post['movesFor'] {
  const { messages, chat, now } = situation;
  const { step } = situation.wanted.screens;
  const { messageId, seen } = slot;
  if (messageId === null) return undefined;
  const postedAt = SnowflakeUtil.timestampFrom(messageId);
  const isUnseen = seen?.step !== step;
  if (wanted.priority === 'awaited' && !messages.isBotless) {
    // One message is enough: its height is unknown, and a single photo fills a phone.
    const latest = chatAfter(chat, messageId).at(-1);
    if (latest && (isUnseen || now - postedAt >= STAYS_MS)) return `${latest}`;
    if (isUnseen && postedAt < chat.heardSince) return step;
  }
  const mainId = slotOf(messages, MAIN).messageId;
  const isAbove = mainId !== null && BigInt(messageId) < BigInt(mainId);
  const isNew = isUnseen || now - seen.at < MOVE_WITHIN_MS;
  return wanted.staysBelowMain && isAbove && isNew ? step : undefined;
}

function planPrivate(situation: Situation, key: string, wanted: Wanted): Operation | undefined {
  const { messages, now } = situation;
  const slot = slotOf(messages, key);
  const { token } = slot;
  if (!isLive(token, now)) return undefined;
  const canPost = followUpsLeft(messages, token) > 0;
  if (token.target === null)
    return wanted.onlyOnRequest || !canPost ? undefined : { kind: 'post', key, wanted, token };

  const movesFor = canPost ? occasionToMove(situation, slot, wanted) : undefined;
  return movesFor !== undefined && movesFor !== slot.movedFor
    ? { kind: 'post', key, wanted, token, movesFor }
    : planEdit(key, slot, wanted);
}

function planRemoval(
  { messages, now }: Situation,
  deletion: PendingDeletion,
): Operation | undefined {
  const { messageId, token, notBefore = 0 } = deletion;
  const key = `old:${messageId ?? token?.value}`;
  const isShutOut = messages.lacks.includes('ViewChannel') && !isLive(token, now);
  if (now < notBefore || isShutOut) return undefined;
  // Discord heads a follow-up with "Original message was deleted" once its original is gone.
  const isParent = Object.values(messages.slots).some(({ parentId }) => parentId === messageId);
  if (!isParent) return { kind: 'delete', key, deletion };
  return deletion.isShortened ? undefined : { kind: 'shorten', key, deletion };
}

/** The calls that would make Discord show what is wanted, the most urgent first. */
export function plan(situation: Situation): Operation[] {
  const { messages, wanted } = situation;
  const { publicSlots, channelId } = wanted.screens;
  if (channelId === null || messages.isChannelGone) return [];
  const names = [...new Set([...publicSlots, ...Object.keys(messages.slots)])];
  const writes = names.flatMap((name) => {
    const screen = wanted.inSlot(messages, name);
    const planSlot = publicSlots.includes(name) ? planPublic : planPrivate;
    return (screen && planSlot(situation, name, screen)) ?? [];
  });
  const isMainComing = messages.failures === 0 && writes.some(({ key }) => key === MAIN);
  const needed = writes.filter(
    (write) => !(isMainComing && 'wanted' in write && write.wanted.afterMain !== undefined),
  );
  const isAwaited = (operation: Operation): number =>
    Number('wanted' in operation && operation.wanted.priority === 'awaited');
  return [
    ...needed.sort((a, b) => isAwaited(b) - isAwaited(a)),
    ...messages.deletions.flatMap((deletion) => planRemoval(situation, deletion) ?? []),
  ];
}

/** The changes to the record that need no call. Undefined if there are none. */
export function upkeep({ messages, wanted, now }: Situation): Update | undefined {
  const { slots, deletions, rewriteAt } = messages;
  const unwanted = Object.keys(slots).filter((name) => !wanted.inSlot(messages, name));
  const moot = deletions.filter(
    (deletion) =>
      !exists(deletion) ||
      ((!deletion.isPublic || messages.isBotless) && !isLive(deletion.token, now)) ||
      Object.values(slots).some((slot) => isSameMessage(slot, deletion)),
  );
  const updates = [...unwanted.map(retire), ...moot.map(forgetDeletion)];
  if (rewriteAt !== null && now >= rewriteAt) {
    updates.push((later) =>
      later.rewriteAt === rewriteAt ? { ...forgetShown(later), rewriteAt: null } : later,
    );
  }
  return updates.length > 0 ? inOrder(...updates) : undefined;
}
