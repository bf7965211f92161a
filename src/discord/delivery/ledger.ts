import { type Display, type Litter, type Posting, REMINDER, TABLE } from '../../tables/display.ts';

const LITTER_KEPT = 20;

export type Placed = Pick<Posting, 'messageId' | 'key'>;

const BLANK: Posting = { messageId: null, key: null, shown: null, writes: 0 };

const isPublicSlot = (slot: string): boolean => slot === TABLE || slot === REMINDER;

export const isHandSlot = (slot: string): boolean => !isPublicSlot(slot);

const sameMessage = (a: Placed, b: Placed): boolean =>
  a.messageId !== null && b.messageId !== null
    ? a.messageId === b.messageId
    : a.key !== null && a.key.token === b.key?.token && a.key.target === b.key.target;

const exists = ({ messageId, key }: Placed): boolean => messageId !== null || Boolean(key?.target);

const litterOf = ({ messageId, key }: Placed, slot: string): Litter => ({
  messageId,
  key,
  isPublic: isPublicSlot(slot),
});

/** One delivery's notes on which message shows what, and their merging with what others noted. */
export class Ledger {
  readonly #start: Display;
  readonly #changed = new Map<string, Posting | null>();
  readonly #added: Litter[] = [];
  readonly #cleared: Litter[] = [];

  constructor(start: Display) {
    this.#start = start;
  }

  get slots(): string[] {
    return [...new Set([...Object.keys(this.#start.postings), ...this.#changed.keys()])];
  }

  /** A message that is in a slot is never litter, whoever took it for a stray. */
  get litter(): Litter[] {
    return [...this.#start.litter, ...this.#added].filter((item) => !this.#holds(item));
  }

  get hasWritten(): boolean {
    return this.slots.some((slot) => this.isWritten(slot));
  }

  get(slot: string): Posting {
    return (
      (this.#changed.has(slot) ? this.#changed.get(slot) : this.#start.postings[slot]) ?? BLANK
    );
  }

  /** Whether this delivery has already brought a slot's message up to date. */
  isWritten(slot: string): boolean {
    return Boolean(this.#changed.get(slot)?.shown);
  }

  /** Notes something about the message that is in a slot. */
  amend(slot: string, change: Partial<Posting>): void {
    this.#changed.set(slot, { ...this.get(slot), ...change });
  }

  /** Puts a message in a slot. If another was there, that one is to be deleted. */
  replace(slot: string, posting: Omit<Posting, 'writes'>): void {
    const old = this.get(slot);
    const next = { ...posting, writes: old.writes };
    if (!sameMessage(old, next)) this.discard(litterOf(old, slot));
    this.#changed.set(slot, next);
  }

  /** Notes that a slot's message has been deleted by someone else. */
  lose(slot: string): void {
    const { messageId, lostId } = this.get(slot);
    this.amend(slot, { messageId: null, key: null, shown: null, lostId: messageId ?? lostId });
  }

  /** Empties a slot. Its message is to be deleted. */
  retire(slot: string): void {
    this.discard(litterOf(this.get(slot), slot));
    this.#changed.set(slot, null);
  }

  discard(litter: Litter): void {
    if (exists(litter)) this.#added.push(litter);
  }

  /** Whether a public message is accounted for, in a slot or as litter. */
  knows(messageId: string): boolean {
    const placed = { messageId, key: null };
    return this.#holds(placed) || this.litter.some((item) => sameMessage(item, placed));
  }

  /** Notes that litter is deleted, or beyond deleting. */
  clear(litter: Litter): void {
    this.#cleared.push(litter);
  }

  /**
   * Lays these notes over what is stored now. Where another process wrote the same slot meanwhile,
   * nobody knows whose edit landed last, so the slot is left to be written again.
   */
  mergeInto(stored: Display): Pick<Display, 'postings' | 'litter'> & { overlapped: boolean } {
    const postings = { ...stored.postings };
    const litter = [...stored.litter, ...this.#added].filter(
      (item) => !this.#cleared.some((cleared) => sameMessage(cleared, item)),
    );
    let overlapped = false;
    for (const [slot, mine] of this.#changed) {
      const theirs = stored.postings[slot];
      const overlap = theirs?.writes !== this.#start.postings[slot]?.writes;
      const kept = overlap && theirs && this.#supersedes(theirs, mine, slot) ? theirs : mine;
      const other = kept === mine ? theirs : mine;
      if (overlap && other && exists(other) && !(kept && sameMessage(kept, other))) {
        litter.push(litterOf(other, slot));
      }
      if (kept)
        postings[slot] = {
          ...kept,
          shown: overlap ? null : kept.shown,
          writes: (theirs?.writes ?? 0) + 1,
        };
      else delete postings[slot];
      overlapped ||= overlap;
    }
    const loose = litter.filter(
      (item) => !Object.values(postings).some((one) => sameMessage(one, item)),
    );
    return { postings, litter: loose.slice(-LITTER_KEPT), overlapped };
  }

  #holds(placed: Placed): boolean {
    return this.slots.some((slot) => sameMessage(this.get(slot), placed));
  }

  /** Theirs stands if they put a new message in the slot and we did not, or if their key is fresher. */
  #supersedes(theirs: Posting, mine: Posting | null, slot: string): boolean {
    const start = this.#start.postings[slot] ?? BLANK;
    if (mine && sameMessage(theirs, mine))
      return (theirs.key?.expiresAt ?? 0) > (mine.key?.expiresAt ?? 0);
    return (
      exists(theirs) &&
      !sameMessage(theirs, start) &&
      (!mine || !exists(mine) || sameMessage(mine, start))
    );
  }
}
