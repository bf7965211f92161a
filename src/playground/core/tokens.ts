import type { Interaction } from './interaction.ts';

const NEGLECTED_KEPT = 1_000;

const isUnanswered = ({ state }: Interaction): boolean => state !== 'answered' && state !== 'held';

/** The interactions whose tokens may still be used. */
export class Tokens {
  readonly #live = new Map<string, Interaction>();
  /** Oldest first. A Map would do, were finding its first entry not slow after many deletions. */
  #queue: Interaction[] = [];
  #head = 0;
  /** Dropped without ever being answered. */
  readonly #neglected: Interaction[] = [];

  get size(): number {
    return this.#live.size;
  }

  add(interaction: Interaction): void {
    this.#dropDead();
    this.#live.set(interaction.token, interaction);
    this.#queue.push(interaction);
  }

  find(token: string): Interaction | undefined {
    const interaction = this.#live.get(token);
    return interaction?.tokenDead ? undefined : interaction;
  }

  all(): Interaction[] {
    return [...this.#live.values()];
  }

  unanswered(): Interaction[] {
    return [...this.#neglected, ...this.all().filter(isUnanswered)];
  }

  #dropDead(): void {
    for (let old = this.#queue[this.#head]; old?.tokenDead; old = this.#queue[++this.#head]) {
      this.#live.delete(old.token);
      if (isUnanswered(old) && this.#neglected.length < NEGLECTED_KEPT) this.#neglected.push(old);
    }
    if (this.#head > this.#queue.length / 8) {
      this.#queue = this.#queue.slice(this.#head);
      this.#head = 0;
    }
  }
}
