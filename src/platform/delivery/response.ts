import type { Answer } from './api/api.ts';
import type { Message } from './message.ts';
import { hasFiles } from './payload.ts';
import { canEdit } from './plan.ts';
import {
  EMPTY_SLOT,
  exists,
  isSameMessage,
  type MessageToken,
  ORIGINAL,
  type SentMessages,
  slotOf,
} from './sent-messages.ts';
import {
  amend,
  discard,
  inOrder,
  noteSeen,
  noteWritten,
  place,
  type Update,
  type Written,
} from './updates.ts';
import { NO_PICTURE, type Wanted } from './wanted.ts';

// What an interaction's response changes in the record of sent messages.

/** A new private message, a new public one, or a rewrite of the one that was pressed. */
export type ResponseKind = 'ephemeral' | 'public' | 'update';

export interface Sent {
  readonly messageId: string;
  readonly token: MessageToken;
  readonly isPublic: boolean;
  readonly hasFiles: boolean;
}

/** Whether a message for the channel reached nobody. A process that answered first has posted its own. */
export const wasUnseen = (sent: Answer<Sent>): boolean =>
  sent.ok ? !sent.value.isPublic : sent.refusal.kind !== 'already-answered';

/** The means to answer one interaction. */
export interface Responder {
  /** Sends a message's text and buttons. Its old files stay, unless it should have none. */
  sendText(kind: ResponseKind, message: Message): Promise<Answer<Sent>>;
  /** Whether rewriting the pressed message's text with this one's would leave it over an old picture. */
  leavesOldPicture(message: Message): boolean;
  /** The quietest first response. False if the interaction is beyond answering. */
  acknowledge(): Promise<boolean>;
  token(target: string | null): MessageToken;
  /** No first response has been given or begun. */
  readonly isOpen: boolean;
  readonly isAnswered: boolean;
  /** A call has failed that may have been carried out all the same. */
  readonly isUnsure: boolean;
  /** How many follow-ups it has posted. */
  readonly followUps: number;
}

export interface Interaction {
  readonly reply: Responder;
  readonly channelId: string;
  /** The message whose button was pressed. */
  readonly messageId: string | null;
  readonly locale: string;
  readonly botLacks: readonly string[];
  readonly hasBot: boolean;
}

/** Each interaction says afresh what the bot may do in its channel. */
export const notePermissions =
  ({ botLacks: lacks, hasBot }: Interaction): Update =>
  (messages) => ({ ...messages, lacks, barred: false, isBotless: hasBot ? undefined : true });

/** Stored before a command's reply is sent, so that a crash in between leaves no second copy. */
export const reserve =
  (name: string, { reply }: Interaction): Update =>
  (messages) =>
    exists(slotOf(messages, name))
      ? messages
      : place(name, { messageId: null, token: reply.token(ORIGINAL), isPublic: true })(messages);

/** Keeps a token with which a private message can arrive unasked, unless the slot has a message that can be edited. */
export const keepToken =
  (name: string, { reply, locale }: Interaction, now: number): Update =>
  (messages) =>
    canEdit(messages, slotOf(messages, name), now)
      ? messages
      : place(name, { messageId: null, token: reply.token(null), locale })(messages);

/** Takes the token of a press on a public message. A press on a stray copy deletes that copy. */
export const notePress =
  (name: string, messageId: string, token: MessageToken): Update =>
  (messages) => {
    const pressed = { messageId, token, isPublic: true };
    const current = slotOf(messages, name).messageId;
    const isStray = current !== null && current !== messageId;
    return (isStray ? discard(pressed) : place(name, pressed))(messages);
  };

interface Response {
  readonly name: string;
  readonly kind: ResponseKind;
  readonly wanted: Wanted;
  readonly step: number;
  readonly locale: string | undefined;
}

/** `before` is the record as it was when the response began. */
export const noteResponse =
  (response: Response, sent: Sent, before: SentMessages | null, now: number): Update =>
  (messages) => {
    const { name, kind, wanted, step, locale } = response;
    const { messageId, token, isPublic } = sent;
    const parentId = token.target === ORIGINAL ? {} : { parentId: token.originalId };
    const put =
      isPublic && kind === 'update'
        ? notePress(name, messageId, token)
        : place(name, { messageId, token, isPublic, locale, ...parentId });
    const placed = put(messages);
    if (!isSameMessage(slotOf(placed, name), sent)) return placed;

    const old = slotOf(before ?? messages, name);
    const keepsPicture = sent.hasFiles && hasFiles(wanted.message);
    const written: Written = { text: wanted.text, picture: keepsPicture ? undefined : NO_PICTURE };
    return inOrder(
      noteWritten(name, isSameMessage(old, sent) ? old : EMPTY_SLOT, written),
      amend(name, { mode: wanted.mode }),
      noteSeen(name, step, now),
    )(placed);
  };
