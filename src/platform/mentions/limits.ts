import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../base/clock.ts';

// How often one person may have others mentioned. Only mentions that were not accepted count.

const APART_MS = 10 * MINUTE_MS;
const AFTER_DECLINE_MS = HOUR_MS;
const PER_PAIR_A_DAY = 3;
const PER_ASKER_AN_HOUR = 10;

/** A mention counts for this long, and is then deleted. */
export const COUNTS_MS = DAY_MS;

/** A mention that a person has caused. */
export interface Caused {
  /** What it was for. The mentions of one occasion count once towards the hourly limit. */
  readonly occasion: string;
  /** Stands for the asker and the person mentioned. */
  readonly pair: string;
  readonly at: number;
  readonly declinedAt?: number;
}

export type MentionRefusal =
  | { readonly reason: 'turned-off' }
  | { readonly reason: 'too-soon' | 'too-many'; readonly until: number };

const freeAt = (at: number | undefined, waitMs: number): number =>
  at === undefined ? 0 : at + waitMs;

/** `caused` is the asker's mentions, oldest first. */
export function limitOn(
  caused: readonly Caused[],
  { occasion, pair, at }: Caused,
): MentionRefusal | undefined {
  const ofPair = caused.filter((one) => one.pair === pair);
  const forPair = Math.max(
    freeAt(ofPair.at(-1)?.at, APART_MS),
    freeAt(ofPair.at(-1)?.declinedAt, AFTER_DECLINE_MS),
    freeAt(ofPair.at(-PER_PAIR_A_DAY)?.at, DAY_MS),
  );
  if (at < forPair) return { reason: 'too-soon', until: forPair };

  const occasions = new Map(caused.map((one) => [one.occasion, one.at]));
  occasions.delete(occasion);
  const forAnyone = freeAt([...occasions.values()].at(-PER_ASKER_AN_HOUR), HOUR_MS);
  return at < forAnyone ? { reason: 'too-many', until: forAnyone } : undefined;
}
