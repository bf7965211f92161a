import PQueue from 'p-queue';
import { ok } from '../../base/result.ts';
import type { Platform } from '../services.ts';
import type { Answer, Call } from './api/api.ts';
import type { Message } from './message.ts';
import { editByToken, type Payload, textOf, withFiles, withoutText } from './payload.ts';
import type { Sent } from './response.ts';
import { type Destination, inWords } from './upload-bans.ts';

type ReplyFilesOptions = Pick<Platform, 'applicationId' | 'attach' | 'bans'>;

interface Upload {
  readonly destination: Destination;
  readonly message: Message;
  /** The response that carries the message's text. */
  readonly response: Promise<Answer<Sent>>;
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

  async add({ destination, message, response, call }: Upload): Promise<Answer<Sent>> {
    const { applicationId, attach, bans } = this.#options;
    // Painted while the response is on its way.
    const [sent, files] = await Promise.all([response, attach(message, 'reply')]);
    if (!sent.ok || (!files?.length && !sent.value.hasFiles)) return sent;
    const { messageId, token, isPublic } = sent.value;
    const edit = (payload: Payload): Promise<Answer> =>
      call(editByToken(applicationId, token, payload));
    const queue = this.#queues.get(messageId) ?? new PQueue({ concurrency: 1 });
    this.#queues.set(messageId, queue);

    const upload = async (): Promise<Answer> => {
      if (queue.size > 0) return ok(undefined);
      const answer = await edit(withFiles(withoutText(message), files ?? []));
      if (answer.ok || message.download || !bans.note(destination, isPublic, answer.refusal))
        return answer;
      return edit(withFiles(textOf(inWords(message)), []));
    };
    const uploaded = await queue.add(upload);
    if (queue.size + queue.pending === 0) this.#queues.delete(messageId);
    return uploaded.ok ? sent : uploaded;
  }
}
