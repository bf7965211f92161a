import { MINUTE_MS, SECOND_MS } from '../../base/clock.ts';
import type { Step } from './plan.ts';
import type { Delay } from './sender.ts';

const LONGEST_BACKOFF_MS = 5 * MINUTE_MS;
const REPAINT_MS = 2 * SECOND_MS;
/** Of one step for one edition. Falling back from route to route takes up to five. */
const MAX_ATTEMPTS = 6;

/** The steps of one subject that must wait before they are tried again. */
export class Delays {
  readonly #delays = new Map<string, { readonly kind: Delay['kind']; readonly until: number }>();
  readonly #attempts = new Map<string, number>();

  /** Notes how a step went. One that keeps coming back for no known reason is backed off too. */
  note(step: Step, outcome: Delay | undefined, failures: number, now: number): void {
    const attempts = (this.#attempts.get(step.key) ?? 0) + 1;
    this.#attempts.set(step.key, attempts);
    const delay = outcome ?? (attempts >= MAX_ATTEMPTS ? { kind: 'unsure' as const } : undefined);
    if (!delay) return;
    const waitMs = {
      limited: 'retryMs' in delay ? delay.retryMs : 0,
      unsure: Math.min(SECOND_MS * 2 ** failures, LONGEST_BACKOFF_MS),
      'no-time-to-paint': REPAINT_MS,
      impossible: Infinity,
      'no-channel': Infinity,
    }[delay.kind];
    this.#delays.set(step.key, { kind: delay.kind, until: now + waitMs });
  }

  /** When a step may run. Zero if it has never been delayed. */
  until(step: Step): number {
    const delay = this.#delays.get(step.key);
    const isPictureOnly = step.kind === 'edit' && !step.text;
    return delay && (delay.kind !== 'no-time-to-paint' || isPictureOnly) ? delay.until : 0;
  }

  hasFailed(step: Step): boolean {
    return this.#delays.get(step.key)?.kind === 'unsure';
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
