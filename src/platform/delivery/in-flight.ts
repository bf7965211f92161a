import type { Clock } from '../../base/clock.ts';
import { type Operation, type Situation, textAhead } from './plan.ts';
import { isSameMessage, type MessageHandle, slotOf } from './sent-messages.ts';
import { NO_PICTURE } from './wanted.ts';

/** An ordinary upload has ended by then. With one plain call more, a turn passes within 1.6 s. */
export const UPLOAD_LATE_MS = 1200;

interface Flight {
  readonly operation: Operation;
  readonly to: MessageHandle;
  /** Infinity unless it is an upload. */
  readonly lateAt: number;
}

const isUpload = (operation: Operation): boolean =>
  operation.kind === 'edit' && operation.picture && operation.wanted.picture !== NO_PICTURE;

const writesText = (operation: Operation): boolean => operation.kind !== 'edit' || operation.text;

const isAwaitedText = (operation: Operation): boolean =>
  'wanted' in operation && operation.wanted.priority === 'awaited' && writesText(operation);

/** One subject's operations in flight. A message has one at a time, but text may overtake a late upload. */
export class InFlight {
  readonly #clock: Clock;
  readonly #onLate: () => void;
  readonly #flights = new Set<Flight>();
  #changedAt: number;

  constructor(clock: Clock, onLate: () => void) {
    this.#clock = clock;
    this.#onLate = onLate;
    this.#changedAt = clock.now();
  }

  get size(): number {
    return this.#flights.size;
  }

  /** The subject has a new edition, and whoever it awaits begins to wait. */
  noteChange(): void {
    this.#changedAt = this.#clock.now();
  }

  /** Gives the function to call when the operation has ended. */
  add(operation: Operation, to: MessageHandle): () => void {
    const flight = { operation, to, lateAt: this.#lateAt(operation) };
    this.#flights.add(flight);
    const waitMs = flight.lateAt - this.#clock.now();
    const cancel = isUpload(operation) ? this.#clock.after(waitMs, this.#onLate) : undefined;
    return () => {
      cancel?.();
      this.#flights.delete(flight);
    };
  }

  /** What may begin now of a planned operation: all of it, its text alone, or nothing. */
  admit(operation: Operation, situation: Situation): Operation | undefined {
    // An upload that landed afterwards would undo the shortening.
    if (operation.kind === 'shorten' && this.#uploadsTo(operation.deletion).length > 0) return;
    const { messages, now } = situation;
    const slot = slotOf(messages, operation.key);
    // An upload to a message that the slot no longer holds is in nobody's way.
    const before = [...this.#flights].filter(
      (flight) =>
        flight.operation.key === operation.key &&
        (!isUpload(flight.operation) || isSameMessage(flight.to, slot)),
    );
    if (before.length === 0)
      return this.#lateAt(operation) > now ? operation : textAhead(situation, operation);
    if (before.some(({ lateAt }) => lateAt > now)) return;
    // An upload with text will overwrite what overtakes it, which is worth it only to pass the turn.
    const isSafe = operation.kind === 'edit' && !before.some((one) => writesText(one.operation));
    return isSafe || isAwaitedText(operation) ? textAhead(situation, operation) : undefined;
  }

  /** Whether a late upload carries text, which will replace whatever the message says by then. */
  hasLateText(message: MessageHandle): boolean {
    return this.#uploadsTo(message).some(
      ({ operation, lateAt }) => writesText(operation) && lateAt <= this.#clock.now(),
    );
  }

  /** Awaited text is timed from the change, since it may have waited for an earlier upload too. */
  #lateAt(operation: Operation): number {
    if (!isUpload(operation)) return Number.POSITIVE_INFINITY;
    return (isAwaitedText(operation) ? this.#changedAt : this.#clock.now()) + UPLOAD_LATE_MS;
  }

  #uploadsTo(message: MessageHandle): Flight[] {
    return [...this.#flights].filter(
      ({ operation, to }) => isUpload(operation) && isSameMessage(to, message),
    );
  }
}
