interface Lane {
  tail: Promise<void>;
  /** How many of its waiting jobs a player is waiting for. */
  awaited: number;
}

/** Runs each table's jobs one after another. */
export class Lanes {
  readonly #lanes = new Map<string, Lane>();

  run(id: string, work: () => Promise<void>, { isAwaited = false } = {}): Promise<void> {
    const lane = this.#lanes.get(id) ?? { tail: Promise.resolve(), awaited: 0 };
    lane.awaited += Number(isAwaited);
    const done = lane.tail.then(() => {
      lane.awaited -= Number(isAwaited);
      return work();
    });
    const release = (): void => {
      if (lane.tail === tail) this.#lanes.delete(id);
    };
    const tail: Promise<void> = done.then(release, release);
    lane.tail = tail;
    this.#lanes.set(id, lane);
    return done;
  }

  /** Whether a player's answer stands behind the job that is running. */
  holdsUpAnswer(id: string): boolean {
    return Boolean(this.#lanes.get(id)?.awaited);
  }

  /** Resolves when no job is left. */
  async idle(): Promise<void> {
    while (this.#lanes.size > 0)
      await Promise.all([...this.#lanes.values()].map(({ tail }) => tail));
  }
}
