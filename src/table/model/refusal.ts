import { type Result, refuse } from '../../base/result.ts';
import type { RulesRefusal, Tile } from '../../engine/index.ts';
import { type HumanSeat, seatOf, type Table } from './table.ts';

export type PlainRefusal =
  | 'no-table'
  | 'match-over'
  | 'not-dealt'
  | 'already-dealt'
  | 'not-seated'
  | 'has-left'
  | 'resigned'
  | 'removed'
  | 'not-invited'
  | 'own-invitation'
  | 'private'
  | 'partner-not-invited'
  | 'has-partner'
  | 'not-booked'
  | 'fixed-seats'
  | 'not-accepted'
  | 'not-shown-up'
  | 'vote-changed'
  | 'seat-gone'
  | 'uneven-teams'
  | 'no-teams'
  | 'minutes-on-slow-clock'
  | 'stale'
  | 'late-command'
  | 'round-over'
  | 'must-play'
  | 'nothing-to-draw';

export type Refusal =
  | RulesRefusal
  | { readonly reason: PlainRefusal }
  | { readonly reason: 'channel-busy'; readonly tableId: string }
  | { readonly reason: 'too-many-tables'; readonly most: number }
  | { readonly reason: 'not-host'; readonly hostId: string }
  | { readonly reason: 'blocked'; readonly userId: string; readonly by: 'host' | 'moderator' }
  | { readonly reason: 'not-your-turn'; readonly turn: number }
  | { readonly reason: 'not-a-tile'; readonly text: string; readonly set: number }
  | { readonly reason: 'not-in-hand' | 'choose-end'; readonly tile: Tile }
  | { readonly reason: 'must-lead'; readonly tiles: readonly Tile[] }
  | {
      readonly reason: 'does-not-fit';
      readonly tile: Tile;
      /** The numbers open to the player, and whether a double has closed the others. */
      readonly open: readonly number[];
      readonly due: boolean;
      /** The game has tiles that fit any end. */
      readonly wild: boolean;
    }
  /** The tile matches the trains of these seats, which are closed. */
  | { readonly reason: 'train-closed'; readonly tile: Tile; readonly owners: readonly number[] }
  | { readonly reason: 'locked-end'; readonly tile: Tile; readonly numbers: readonly number[] }
  | { readonly reason: 'no-such-end'; readonly tile: Tile; readonly text: string };

/** A change to a table. It returns the table that it was given if there is nothing to do. */
export type Transition = (table: Table, now: number) => Result<Table, Refusal>;

/** The refusal for someone who has left their seat. */
export const goneFrom = (seat: HumanSeat): Refusal => ({
  reason: seat.resigned ? 'resigned' : 'has-left',
});

/** Allows a change only to someone who has a seat. */
export const asSeated =
  (
    userId: string,
    change: (table: Table, seat: HumanSeat, now: number) => Result<Table, Refusal>,
  ): Transition =>
  (table, now) => {
    const seat = seatOf(table, userId);
    return seat ? change(table, seat, now) : refuse({ reason: 'not-seated' });
  };
