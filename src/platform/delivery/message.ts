import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord.js';
import type { Paintable } from '../../render/index.ts';
import type { Notifiable } from '../mentions/notifiable.ts';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export type Picture = Paintable & { readonly alt: string };

/** Nothing of a message is painted until it is sent. */
export interface Message {
  readonly content: string;
  readonly rows?: readonly Row[];
  readonly pictures?: readonly Picture[];
  readonly download?: { readonly name: string; readonly text: string };
  /** The users whom it may notify. */
  readonly notifies?: readonly Notifiable[];
}

/** For text that goes out ahead of its picture. The note is its last line, right above the old one. */
export const withPictureNote = (message: Message, note: string): Message => ({
  ...message,
  content: `${message.content}\n${note}`,
});

export const MAX_CONTENT = 2000;

/** Cuts text to a length in UTF-16 units, without splitting a character. */
export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
