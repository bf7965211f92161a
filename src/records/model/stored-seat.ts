import type { Participant } from '../../table/model/finished.ts';
import type { RatingChange } from '../../table/model/record.ts';

/**
 * A player's pseudonymous id, made from their first match and seat. Only one document links it to
 * a user, so deleting that document anonymises them in every match at once.
 */
export type Alias = string;

/** A seat of a finished match as it is stored, with an alias in place of the person. */
export interface StoredSeat extends Omit<Participant, 'person'> {
  /** Null for a computer. */
  readonly alias: Alias | null;
  readonly rating: RatingChange | null;
}
