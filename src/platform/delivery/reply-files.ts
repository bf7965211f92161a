import PQueue from 'p-queue';
import { ok } from '../../base/result.ts';
import type { Platform } from '../services.ts';
import type { Answer, Call } from './api/api.ts';
import type { Message } from './message.ts';
import {
  type Attachment,
  editByToken,
  type Payload,
  textOf,
  withFiles,
  withoutText,
} from './payload.ts';
import type { Sent } from './response.ts';
import { type Destination, inWords } from './upload-bans.ts';

type ReplyFilesOptions = Pick<Platform, 'applicationId' | 'attach' | 'bans'>;

interface Upload {
  readonly destination: Destination;
  readonly message: Message;
  /** The response that carries the message's text. */
  readonly response: Promise<Answer<Sent>>;
  /** Set if that response rewrites a message. */
  readonly rewrites?: string;
  /** The response said that the picture is on its way, or an older edit may land on top of it. */
  readonly repeatsText: boolean;
  readonly call: (call: Call) => Promise<Answer>;
}

/**
 * Adds the files to replies that are sent once and have no slot. A message has one upload in
 * flight, and of those that wait only the newest is sent.
 */
export class ReplyFiles {
  readonly #options: ReplyFilesOptions;
  readonly #queues = new Map<string, PQueue>();

  constructor(options: ReplyFilesOptions) {
    this.#options = options;
  }

  /** The message as it can be sent to a destination: in words, where pictures are refused. */
  sendable(destination: Destination, isPublic: boolean, message: Message): Message {
    return this.#options.bans.has(destination, isPublic) ? inWords(message) : message;
  }

  isUploadingTo(messageId: string): boolean {
    return this.#queues.has(messageId);
  }

  /** A message is being rewritten, so the uploads in its queue are no longer the newest. */
  supersede(messageId: string): void {
    void this.#queues.get(messageId)?.add(() => {});
  }

  async add(upload: Upload): Promise<Answer<Sent>> {
    const { message, response, rewrites } = upload;
    // Painted while the response is on its way.
    const painted = this.#options.attach(message, 'reply');
    const messageId = rewrites ?? (await response.then((sent) => sent.ok && sent.value.messageId));
    if (!messageId) return response;
    const queue = this.#queues.get(messageId) ?? this.#openQueue(messageId);
    return queue.add(async () => {
      const [sent, files] = await Promise.all([response, painted]);
      if (!sent.ok) return sent;
      const edited = await this.#edit(upload, sent.value, files ?? [], () => queue.size === 0);
      return edited.ok ? sent : edited;
    });
  }

  #openQueue(messageId: string): PQueue {
    const queue = new PQueue({ concurrency: 1 });
    this.#queues.set(messageId, queue);
    return queue.once('idle', () => this.#queues.delete(messageId));
  }

  /** The upload carries no text, since it could land after that of a later press. */
  async #edit(
    { destination, message, repeatsText, call }: Upload,
    { token, isPublic, hasFiles }: Sent,
    files: readonly Attachment[],
    isNewest: () => boolean,
  ): Promise<Answer> {
    const { applicationId, bans } = this.#options;
    const edit = async (payload: Payload): Promise<Answer> =>
      isNewest() ? call(editByToken(applicationId, token, payload)) : ok(undefined);
    const alone = (text: Message): Promise<Answer> => edit(withFiles(textOf(text), []));
    if (files.length === 0) return hasFiles || repeatsText ? alone(message) : ok(undefined);

    const uploaded = await edit(withFiles(withoutText(message), files));
    if (uploaded.ok) return repeatsText ? edit(textOf(message)) : uploaded;
    if (!message.download && bans.note(destination, isPublic, uploaded.refusal))
      return alone(inWords(message));
    // The old picture would mislead, and no new one is on its way.
    if (repeatsText) await alone(message);
    return uploaded;
  }
}
