// Where a table is shown. Delivery owns these values; they are stored with the table so that the
// commit of a move also records that its messages are owed, and any process can pay the debt.

/** A right to write one message for a while. Without a target it can only post a new one. */
export interface Key {
  readonly token: string;
  readonly target: string | null;
  readonly expiresAt: number;
}

export interface Posting {
  readonly messageId: string | null;
  readonly key: Key | null;
  /** A fingerprint of what the message is known to show. */
  readonly shown: string | null;
  /** Counts the changes to this entry, so that two processes notice when they overlap. */
  readonly writes: number;
  /** The message that was here until someone deleted it. */
  readonly lostId?: string;
  /** A hand is in its player's language. */
  readonly locale?: string;
}

/** A message that is to be deleted. */
export interface Litter extends Pick<Posting, 'messageId' | 'key'> {
  readonly isPublic: boolean;
  /** For one that was seen in the channel: until then, its poster may still put it in a slot. */
  readonly sparedUntil?: number;
}

export const TABLE = 'table';
export const REMINDER = 'reminder';

export interface Display {
  readonly locale: string;
  /** By slot: `TABLE`, `REMINDER`, or a user's id for their hand. */
  readonly postings: Readonly<Record<string, Posting>>;
  readonly litter: readonly Litter[];
  /** The permissions that the bot lacks in the channel. */
  readonly lacks: readonly string[];
  /** Posting in the channel was refused, so it is not tried again until a player next acts. */
  readonly barred: boolean;
  /**
   * When to look at the messages again. A process that commits a change enters itself here and
   * removes itself when it has delivered, so an entry that falls due marks a crash.
   */
  readonly checks: Readonly<Record<string, number>>;
  /** Deliveries in a row that failed, for the back-off. */
  readonly failures: number;
}

/** Longer than a delivery takes even when Discord is slow. */
export const DELIVERY_MS = 15_000;
