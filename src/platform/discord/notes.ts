import { LRUCache } from 'lru-cache';
import { editByToken } from '../delivery/payload.ts';
import { isLive } from '../delivery/sent-messages.ts';
import type { Said } from './reply.ts';
import type { Request } from './request.ts';
import type { ReplyOptions } from './text-reply.ts';

type Kept = Said & { readonly interactionId: bigint };

/**
 * Deletes a private reply that its reader no longer needs: a note once they do anything else in its
 * channel, and a plain text once it is said again. A restart forgets them, which only leaves them showing.
 */
export class Notes {
  readonly #options: Pick<ReplyOptions, 'api' | 'clock'>;
  readonly #latest = new LRUCache<string, Kept>({ max: 5000 });

  constructor(options: Pick<ReplyOptions, 'api' | 'clock'>) {
    this.#options = options;
  }

  /** For when an interaction has been answered. */
  async tidyAfter({
    id,
    applicationId,
    channelId,
    messageId,
    person,
    reply,
  }: Request): Promise<void> {
    const { api, clock } = this.#options;
    const key = `${channelId}:${person.id}`;
    const earlier = this.#latest.get(key);
    const interactionId = BigInt(id);
    if (earlier && earlier.interactionId > interactionId) return;
    const { said } = reply;
    // A message that was pressed may now show something else, or head the reply to that press.
    const isPressed = earlier?.messageId === messageId;
    const isStale = earlier && !isPressed && (earlier.isNote || earlier.content === said?.content);
    if (said) this.#latest.set(key, { ...said, interactionId });
    else if (isPressed || isStale) this.#latest.delete(key);
    if (isStale && isLive(earlier.token, clock.now()))
      await api({
        ...editByToken(applicationId, earlier.token, { method: 'DELETE' }),
        by: 'token',
      });
  }
}
