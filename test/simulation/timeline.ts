import { setImmediate } from 'node:timers';
import type { Clock } from '../../src/base/clock.ts';

interface Timer {
  readonly at: number;
  readonly order: number;
  task: ((lateMs: number) => void) | undefined;
}

/** A gap between steps that is longer than any healthy call to the store. */
const PAUSE_MS = 50;
/** A healthy run pauses within about a thousand steps. */
const MAX_STEPS_WITHOUT_PAUSE = 20_000;

const isBefore = (a: Timer, b: Timer) => a.at < b.at || (a.at === b.at && a.order < b.order);

/** The simulation's only source of time and of order. A step is one timer and all that it awaits. */
export class Timeline implements Clock {
  steps = 0;
  #now = Date.UTC(2030, 0, 15, 12);
  #made = 0;
  #lastPause = { step: 0, at: this.#now };
  /** Soonest last. */
  readonly #timers: Timer[] = [];
  #failure: { error: unknown } | undefined;

  readonly #maxSteps: number;

  /** Thousands of tables never pause, so a benchmark of that many passes `Infinity`. */
  constructor(maxStepsWithoutPause = MAX_STEPS_WITHOUT_PAUSE) {
    this.#maxSteps = maxStepsWithoutPause;
  }

  now = () => this.#now;

  after = (ms: number, task: (lateMs: number) => void) => {
    const timer: Timer = { at: this.#now + Math.max(0, Math.ceil(ms)), order: this.#made++, task };
    let place = 0;
    for (let end = this.#timers.length; place < end; ) {
      const middle = (place + end) >> 1;
      if (isBefore(this.#timers[middle]!, timer)) end = middle;
      else place = middle + 1;
    }
    this.#timers.splice(place, 0, timer);
    return () => {
      timer.task = undefined;
    };
  };

  sleep = (ms: number) => new Promise<void>((resume) => this.after(ms, () => resume()));

  yieldToIo = async () => {};

  /** Ends the run after this step. Checks call it, since the bot would catch what they threw. */
  fail = (error: unknown) => {
    this.#failure ??= { error };
  };

  /** Skips idle time. The timers that it passes fire afterwards, as if they were on time. */
  leapTo(moment: number) {
    if (moment - this.#now >= PAUSE_MS) this.#lastPause = { step: this.steps, at: moment };
    this.#now = Math.max(this.#now, moment);
  }

  run(ms: number) {
    const until = this.#now + ms;
    return new Promise<void>((resolve, reject) => {
      const step = () => {
        if (this.#failure) return reject(this.#failure.error);
        const task = this.#next(until);
        if (!task) return resolve();
        this.steps++;
        this.#checkSettles();
        // Every promise that the task settles has run its course before an immediate does.
        setImmediate(step);
        try {
          task(0);
        } catch (error) {
          this.fail(error);
        }
      };
      setImmediate(step);
    });
  }

  #checkSettles() {
    const steps = this.steps - this.#lastPause.step;
    if (steps < this.#maxSteps) return;
    const ms = this.#now - this.#lastPause.at;
    const detail = `${steps} steps ran in ${ms} ms without a pause of ${PAUSE_MS} ms.`;
    this.fail(new Error(`Broken: work settles. ${detail} The trace's end shows what repeats.`));
  }

  #next(until: number) {
    while ((this.#timers.at(-1)?.at ?? Infinity) <= until) {
      const { at, task } = this.#timers.pop()!;
      this.leapTo(at);
      if (task) return task;
    }
    this.leapTo(until);
    return undefined;
  }
}
