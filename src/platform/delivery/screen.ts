import type { Message } from './message.ts';

// What delivery is given. A subject is anything that has messages to keep up to date. Each of
// its messages has a slot: a fixed name if it is public, else its reader's user id.

/** The slot of a subject's principal public message. */
export const MAIN = 'main';

/** Whose picture is painted first when there is not time for all. */
export const PRIORITIES = ['reply', 'watching', 'public', 'awaited'] as const;
export type Priority = (typeof PRIORITIES)[number];

export interface Screen {
  readonly message: Message;
  readonly priority: Priority;
  /** A notice is never edited. It is posted once for each value of this. */
  readonly notice?: string;
  /** A notice that is deleted within minutes, so that one token can both post and delete it. */
  readonly isBrief?: boolean;
  /** Public: the outbox posts it, so delivery only edits and deletes it. See `adoptMessage`. */
  readonly isAdopted?: boolean;
  /** Private: it is not worth a new message unless its reader asks for it. */
  readonly onlyOnRequest?: boolean;
  /** Private: its mode lasts while this stays the same. Unset: while the text without a mode does. */
  readonly modeKey?: string;
  /** Private: it follows the main message when that is posted below it. */
  readonly staysBelowMain?: boolean;
  /**
   * Private: it repeats the main message, so it is sent only if that cannot be shown. Once the main
   * message is up to date, this takes its place. Null deletes it.
   */
  readonly afterMain?: Message | null;
  /** Public: nobody is in the middle of anything, so it may be posted again for a newer token. */
  readonly mayMove?: boolean;
  /** Public: it is edited every few minutes, so it moves by token, and with its token's last step. */
  readonly staysOnToken?: boolean;
  /** Public: it is posted again, at the bottom of the channel, with each new step. */
  readonly movesWithStep?: boolean;
}

export interface Viewer<Mode> {
  /** Unset for a public message. */
  readonly locale?: string;
  /** What a private message shows for the moment, such as a question or another page. */
  readonly mode?: Mode;
  /** The permissions that the bot lacks in the channel. */
  readonly lacks: readonly string[];
}

/** All that a subject's readers should see now. */
export interface Screens<Mode = unknown> {
  readonly scopeId: string;
  readonly id: string;
  /** Null once the channel is gone. */
  readonly channelId: string | null;
  /** Grows with every change to the subject. */
  readonly edition: number;
  /** Changes when readers have something new to act on. Delivery notes when each first saw it. */
  readonly step: number;
  readonly publicSlots: readonly string[];
  /** Null if the slot should have no message. */
  screen(slot: string, viewer: Viewer<Mode>): Screen | null;
  /** The one line that is left of a message that has moved but cannot be deleted. */
  movedNote(locale: string | undefined): string;
  /** The line that says that a message's new picture is on its way. */
  pictureNote(locale: string | undefined): string;
}
