// Delivery's own record of a subject: which message is in which slot, and what each shows.

import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';

export const ORIGINAL = '@original';

/** Discord allows 15 minutes. */
export const TOKEN_LIFE_MS = 14 * MINUTE_MS;

/** After a crash, another process takes over a subject this long after the last renewal. */
export const LEASE_MS = 8 * SECOND_MS;

/** An interaction's token. It can edit one message, and post follow-ups. */
export interface MessageToken {
  readonly value: string;
  /** A follow-up's id, or `ORIGINAL`. Null while it has no message to edit. */
  readonly target: string | null;
  readonly expiresAt: number;
  /** The message that its follow-ups are shown as replies to. */
  readonly originalId?: string;
}

export interface MessageHandle {
  readonly messageId: string | null;
  readonly token: MessageToken | null;
}

/** What a message's text or picture is known to show. */
export interface Shown {
  /** Null if unknown. */
  readonly fingerprint: string | null;
  /** Counts finished writes, so that two that overlapped can be detected. */
  readonly writes: number;
}

export interface Slot extends MessageHandle {
  readonly isPublic: boolean;
  /** The content and the components. */
  readonly text: Shown;
  readonly picture: Shown;
  /** The message that this one is a follow-up to. */
  readonly parentId?: string;
  /** The message that was here until someone deleted it. It makes the next post's nonce differ. */
  readonly lostId?: string;
  readonly locale?: string;
  /** It lapses when the screen without it no longer has the fingerprint `over`. */
  readonly mode?: { readonly value: unknown; readonly over: string };
  /** The notice that has been posted. */
  readonly notice?: string;
  /** When it first showed a step. */
  readonly seen?: { readonly step: number; readonly at: number };
  /** The latest step for which a write has failed. */
  readonly failedStep?: number;
  /** The occasion on which it was last tried to move it down. */
  readonly movedFor?: number | string;
}

export interface PendingDeletion extends MessageHandle {
  readonly isPublic: boolean;
  /** For a message seen in the channel: until then, its poster may still put it in a slot. */
  readonly notBefore?: number;
  readonly locale?: string;
  /** It has been edited down to one line, because a follow-up still refers to it. */
  readonly isShortened?: boolean;
}

interface FollowUps extends Pick<MessageToken, 'value' | 'expiresAt'> {
  readonly count: number;
  /** Discord makes them private, since the token's user may not post through an app here. */
  readonly isPrivate?: boolean;
}

export interface SentMessages {
  readonly slots: Readonly<Record<string, Slot>>;
  readonly deletions: readonly PendingDeletion[];
  /** The latest edition that has been worked on. Older screens are never sent. */
  readonly edition: number;
  readonly lease: { readonly holder: string; readonly until: number } | null;
  /** The permissions that the bot lacked in the channel at the last interaction. */
  readonly lacks: readonly string[];
  /** The channel has refused the bot, so it is not asked again until someone interacts. */
  readonly barred: boolean;
  /** The bot is not in the channel, so only tokens work. */
  readonly isBotless?: boolean;
  /** Kept only without the bot: how live tokens have been used. */
  readonly followUps?: readonly FollowUps[];
  /** Discord has said that the channel no longer exists. */
  readonly isChannelGone?: boolean;
  /** A call that timed out may still land on top of later ones, so all is written again then. */
  readonly rewriteAt: number | null;
  /** Deliveries in a row that left something unsent, for the back-off. */
  readonly failures: number;
}

const UNKNOWN: Shown = { fingerprint: null, writes: 0 };

export const EMPTY_SLOT: Slot = {
  messageId: null,
  token: null,
  isPublic: false,
  text: UNKNOWN,
  picture: UNKNOWN,
};

export const NO_MESSAGES: SentMessages = {
  slots: {},
  deletions: [],
  edition: 0,
  lease: null,
  lacks: [],
  barred: false,
  rewriteAt: null,
  failures: 0,
};

export const slotOf = ({ slots }: SentMessages, name: string): Slot => slots[name] ?? EMPTY_SLOT;

export const exists = ({ messageId, token }: MessageHandle): boolean =>
  messageId !== null || Boolean(token?.target);

export const isSameMessage = (a: MessageHandle, b: MessageHandle): boolean =>
  a.messageId !== null && b.messageId !== null
    ? a.messageId === b.messageId
    : a.token !== null && a.token.value === b.token?.value && a.token.target === b.token.target;

export const isKnown = ({ slots, deletions }: SentMessages, messageId: string): boolean =>
  [...Object.values(slots), ...deletions].some((known) => known.messageId === messageId);

export const isLive = (
  token: MessageToken | null | undefined,
  now: number,
): token is MessageToken => token != null && token.expiresAt > now;

/** Whether a token has more than half of its life left. */
export const isFresh = (token: MessageToken | null | undefined, now: number): boolean =>
  isLive(token, now + TOKEN_LIFE_MS / 2);

export const canUseChannel = ({ barred, lacks, isBotless }: SentMessages): boolean =>
  !barred && !isBotless && lacks.length === 0;
