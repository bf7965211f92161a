import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import type { Operation } from './plan.ts';
import type { Delay } from './sender.ts';

const LONGEST_BACKOFF_MS = 5 * MINUTE_MS;
const REPAINT_MS = 2 * SECOND_MS;
/** Of one operation for one edition. Falling back from route to route takes up to five. */
const MAX_ATTEMPTS = 6;

/** The operations of one subject that must wait before they are tried again. */
export class Delays {
  readonly #delays = new Map<string, { readonly kind: Delay['kind']; readonly until: number }>();
  readonly #attempts = new Map<string, number>();

  /** Notes how an operation went. One that keeps coming back for no known reason is backed off too. */
  note(operation: Operation, outcome: Delay | undefined, failures: number, now: number): void {
    const attempts = (this.#attempts.get(operation.key) ?? 0) + 1;
    this.#attempts.set(operation.key, attempts);
    const delay = outcome ?? (attempts >= MAX_ATTEMPTS ? { kind: 'unsure' as const } : undefined);
    if (!delay) return;
    const waitMs = {
      limited: 'retryMs' in delay ? delay.retryMs : 0,
      unsure: Math.min(SECOND_MS * 2 ** failures, LONGEST_BACKOFF_MS),
      'no-time-to-paint': REPAINT_MS,
      impossible: Infinity,
      'no-channel': Infinity,
    }[delay.kind];
    this.#delays.set(operation.key, { kind: delay.kind, until: now + waitMs });
  }

  /** When an operation may run. Zero if it has never been delayed. */
  until(operation: Operation): number {
    const delay = this.#delays.get(operation.key);
    const isPictureOnly = operation.kind === 'edit' && !operation.text;
    return delay && (delay.kind !== 'no-time-to-paint' || isPictureOnly) ? delay.until : 0;
  }

  hasFailed(operation: Operation): boolean {
    return this.#delays.get(operation.key)?.kind === 'unsure';
  }

  /** New content is worth a new attempt at once, unless a rate limit forbids it. */
  clearForNewEdition(): void {
    this.#attempts.clear();
    for (const [key, { kind }] of this.#delays) if (kind !== 'limited') this.#delays.delete(key);
  }

  /** A slot has a new token, which has a rate limit of its own. */
  clear(key: string): void {
    this.#delays.delete(key);
    this.#attempts.delete(key);
  }
}
