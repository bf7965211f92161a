import { lackedBy, type PublicView, type SeatView, unseenCounts } from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { passedOn } from './story.ts';

/** What a hand's reader could have counted. */
export interface HandCount {
  /** By number. Unset where there is no room for it. */
  readonly unseen?: readonly number[];
  /** By seat: the numbers that it is known to lack. */
  readonly lacked: readonly (readonly number[])[];
}

export const countFor = (view: SeatView, omitsUnseen = false): HandCount => ({
  unseen: omitsUnseen ? undefined : unseenCounts(view),
  lacked: view.held.map((held, seat) =>
    seat === view.seat || held === 0 ? [] : lackedBy(view, seat),
  ),
});

/** Such as "Unseen: 0×3, 1×2.". */
export const tellUnseen = ({ counting }: Words, count?: HandCount): string | undefined =>
  count?.unseen &&
  `${counting.unseen}: ${count.unseen.map((tiles, number) => `${number}×${tiles}`).join(', ')}.`;

export interface SeatNote {
  readonly numbers: readonly string[];
  /** Such as "has no 4, 6" or "passed on 4?". */
  readonly text: string;
}

/** What a seat is known to lack, or else what it has passed on. */
export function noteOn(
  words: Words,
  view: PublicView,
  seat: number,
  count?: HandCount,
): SeatNote | undefined {
  const lacked = count?.lacked[seat]?.map(String) ?? [];
  if (lacked.length > 0) return { numbers: lacked, text: words.counting.lacks(lacked) };
  const numbers = passedOn(view, seat);
  return numbers.length > 0 ? { numbers, text: words.seats.passedOn(numbers) } : undefined;
}
