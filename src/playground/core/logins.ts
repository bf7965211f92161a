const TOTAL = 1000;
const WINDOW_MS = 24 * 60 * 60_000;

/** The day's allowance of gateway logins, which is counted from the first. */
export class Logins {
  left = TOTAL;
  resetAt = 0;
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** False when none is left. Discord would then reset the token. */
  take(): boolean {
    if (this.limit().reset_after === 0) this.resetAt = this.#now() + WINDOW_MS;
    if (this.left === 0) return false;
    this.left--;
    return true;
  }

  limit(): { total: number; remaining: number; reset_after: number } {
    const resetMs = Math.max(0, this.resetAt - this.#now());
    if (resetMs === 0) this.left = TOTAL;
    return { total: TOTAL, remaining: this.left, reset_after: resetMs };
  }
}
