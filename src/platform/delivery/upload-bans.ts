import { codeBlock } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Clock, HOUR_MS } from '../../base/clock.ts';
import type { Failure } from './api/api.ts';
import { clip, MAX_CONTENT, type Message } from './message.ts';

export interface Destination {
  readonly scopeId: string;
  readonly channelId: string | null;
}

/** Puts a message's alt texts in place of its pictures. A code block keeps names in them harmless. */
export function inWords({ pictures = [], ...message }: Message): Message {
  const fenced = (text: string): string => `${message.content}\n${codeBlock(text)}`;
  const alt = pictures.map((picture) => picture.alt.replaceAll('`', "'")).join('\n');
  const room = MAX_CONTENT - fenced('').length;
  return alt && room > 0 ? { ...message, content: fenced(clip(alt, room)) } : message;
}

/** Where Discord has refused a picture. Pictures are tried again there after an hour. */
export class UploadBans {
  readonly #clock: Clock;
  readonly #bannedAt = new LRUCache<string, number>({ max: 5000 });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  has(destination: Destination, isPublic: boolean): boolean {
    const since = this.#clock.now() - HOUR_MS;
    return [destination.scopeId, channelKey(destination, isPublic)].some(
      (key) => (this.#bannedAt.get(key) ?? since) > since,
    );
  }

  /** For a failed call that carried a picture. True if it is worth making again without. */
  note(destination: Destination, isPublic: boolean, { kind }: Failure): boolean {
    if (kind !== 'no-uploads' && kind !== 'rejected') return false;
    const key = kind === 'no-uploads' ? destination.scopeId : channelKey(destination, isPublic);
    this.#bannedAt.set(key, this.#clock.now());
    return true;
  }
}

const channelKey = ({ channelId }: Destination, isPublic: boolean): string =>
  `${channelId}:${isPublic}`;
