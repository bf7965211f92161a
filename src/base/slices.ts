import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';

/** Long work that yields wherever it can be paused. */
export type Pausable<Answer> = Generator<void, Answer>;

const SLICE_MS = 5;

/** One for the process, so that the event loop waits for one slice however many jobs there are. */
const queue = new PQueue({ concurrency: 1 });

/** Waits for an event-loop turn that no other slice of long work shares. */
export const nextSlice = (): Promise<void> => queue.add(() => setImmediate());

function runFor<Answer>(work: Pausable<Answer>, ms: number): IteratorResult<void, Answer> {
  const until = performance.now() + ms;
  let progress = work.next();
  while (!progress.done && performance.now() < until) progress = work.next();
  return progress;
}

/** Runs work without blocking the event loop for long. Work that is quick does not wait at all. */
export async function runInSlices<Answer>(work: Pausable<Answer>): Promise<Answer> {
  let progress = runFor(work, SLICE_MS);
  while (!progress.done) {
    await nextSlice();
    progress = runFor(work, SLICE_MS);
  }
  return progress.value;
}

export function runAtOnce<Answer>(work: Pausable<Answer>): Answer {
  for (;;) {
    const progress = work.next();
    if (progress.done) return progress.value;
  }
}
