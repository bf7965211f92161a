import type { Words } from '../../words/en/index.ts';
import type { Answer } from '../delivery/api/api.ts';
import { type Message, withPictureNote } from '../delivery/message.ts';
import { hasFiles, hasOtherPictures, isPublic } from '../delivery/payload.ts';
import type { Responder, ResponseKind, Sent } from '../delivery/response.ts';
import type { Button } from './components.ts';
import { namedElsewhere, withPublicLabels } from './public-buttons.ts';
import { small } from './text.ts';
import { TextReply } from './text-reply.ts';

/** A private reply that `Notes` may delete later. */
export interface Said extends Pick<Sent, 'messageId' | 'token'> {
  readonly content: string;
  readonly isNote: boolean;
}

/** What a handler answers with. Each message sends its text first, and its files by an edit. */
export class Reply extends TextReply implements Responder {
  said: Said | undefined;
  /** Looks up the language of the public buttons that a private message names. */
  wordsInView: (() => Promise<Words>) | undefined;
  /** Adds to a refusal what its reader can do instead. */
  withWayOn: ((refusal: string, offer?: Button) => Promise<Message>) | undefined;

  /** A new message that only the user sees. */
  async ephemeral(message: Message | string): Promise<Answer<Sent>> {
    if (typeof message !== 'string') return this.#send('ephemeral', message);
    const sent = await this.#send('ephemeral', { content: message });
    if (sent.ok) this.said = { ...sent.value, content: message, isNote: false };
    return sent;
  }

  /** A private message that is true for the moment. It goes when the user next does something. */
  async note(note: Message | string, kind: 'ephemeral' | 'update' = 'ephemeral'): Promise<void> {
    const message = typeof note === 'string' ? { content: note } : note;
    const sent = await this.#send(kind, message);
    if (sent.ok) this.said = { ...sent.value, content: message.content, isNote: true };
  }

  /** Says in private that there is no game to be had this way, and leads to one. */
  async refuse(text: string, offer?: Button): Promise<void> {
    await this.note((await this.withWayOn?.(text, offer).catch(() => text)) ?? text);
  }

  /** A new message for the whole channel. Discord may still make it private: see `Sent`. */
  public(message: Message): Promise<Answer<Sent>> {
    return this.#send('public', message);
  }

  /** Rewrites the message whose button was pressed. */
  update(message: Message): Promise<Answer<Sent>> {
    return this.#send('update', message);
  }

  leavesOldPicture(message: Message): boolean {
    const pressed = this.interaction.message;
    return pressed !== undefined && hasOtherPictures(pressed, message);
  }

  async #send(kind: ResponseKind, wanted: Message): Promise<Answer<Sent>> {
    const { files } = this.options;
    const words = this.words;
    const inPublic = kind === 'update' ? isPublic(this.interaction.message) : kind === 'public';
    // An answer matters more than its labels, so a failing store leaves them as they are.
    const inView =
      !inPublic &&
      namedElsewhere(wanted, words).length > 0 &&
      (await this.wordsInView?.().catch(() => undefined));
    const labelled = inView ? withPublicLabels(wanted, words, inView) : wanted;
    const message = files.sendable(this.destination, inPublic, labelled);
    const rewrites = kind === 'update' ? this.interaction.message?.id : undefined;
    const repeatsText =
      rewrites !== undefined && (files.isUploadingTo(rewrites) || this.leavesOldPicture(message));
    const needsNote = repeatsText && hasFiles(message);
    const text = needsNote ? withPictureNote(message, small(words.notes.pictureComing)) : message;
    const response = this.sendText(kind, text);
    if (!hasFiles(message) && !repeatsText) return response;
    return files.add({
      destination: this.destination,
      message,
      response,
      rewrites,
      repeatsText,
      call: (call) => this.call(call),
    });
  }
}
