import { at, range } from '../../base/list.ts';
import type { SeatView, Tile } from '../../engine/index.ts';
import { fixedOpening, halves, isDouble, tilesInPlay } from '../../engine/index.ts';

export const BONEYARD = -1;
const DEALT = -1;

/** A place for one unseen tile: dealt to a seat, drawn by it at some time, or in the boneyard. */
export interface Slot {
  readonly seat: number;
  readonly time: number;
}

/** A moment at which a seat proved to hold no playable tile. */
export interface Stuck extends Slot {
  wasPlayable(tile: Tile): boolean;
}

/** What is certain about the tiles that a seat was not dealt and did not draw. */
export interface HiddenTiles {
  /** Those tiles, played since or not. There is a slot for each. */
  readonly tiles: readonly Tile[];
  /** Each seat's slots stand together, in the order in which they were filled. */
  readonly slots: readonly Slot[];
  /** By slot, then by tile: 1 if the rules allow that it was there. */
  readonly fits: readonly Uint8Array[];
}

function slotsOf(view: SeatView): Slot[] {
  const hands = view.held.flatMap((held, seat) => {
    if (seat === view.seat) return [];
    const times = (kind: string): number[] =>
      view.history.flatMap((made, time) => (made.seat === seat && made.kind === kind ? time : []));
    const dealt = range(held + times('play').length - times('draw').length).map(() => DEALT);
    return [...dealt, ...times('draw')].map((time) => ({ seat, time }));
  });
  return [...hands, ...range(view.boneyard).map(() => ({ seat: BONEYARD, time: DEALT }))];
}

/** Whether the way in which the round opened shows that a tile was not in a slot. */
function barredByLead(view: SeatView, tile: Tile, slot: Slot): boolean {
  const [first] = view.board;
  if (!first || slot.seat === BONEYARD || !isDouble(tile)) return false;
  if (view.lead.by === 'highest-double')
    return slot.time === DEALT && halves(tile)[0] > halves(first.tile)[0];
  // Whoever gets the opening tile lays it at once.
  return (
    tile === fixedOpening(view) &&
    slot.time !== view.history.findIndex((action) => action.kind === 'play') - 1
  );
}

export function hiddenTilesOf(view: SeatView, stuck: readonly Stuck[]): HiddenTiles {
  const { history } = view;
  const facts = tilesInPlay(view.rules, view.number)
    .map((tile) => ({
      tile,
      played: history.findIndex((made) => made.kind === 'play' && made.tile === tile),
    }))
    .filter(({ tile, played }) => !view.hand.includes(tile) && history[played]?.seat !== view.seat);
  const rowFor = (slot: Slot): Uint8Array => {
    const since = stuck.filter(({ seat, time }) => seat === slot.seat && time > slot.time);
    return Uint8Array.from(facts, ({ tile, played }) => {
      if (played >= 0 && (at(history, played).seat !== slot.seat || played < slot.time)) return 0;
      const stuckWithIt = since.some(
        (moment) => (played < 0 || moment.time < played) && moment.wasPlayable(tile),
      );
      return stuckWithIt || barredByLead(view, tile, slot) ? 0 : 1;
    });
  };
  // Slots filled at the same time share a row, so that samplers can tell them alike with `===`.
  const rows = new Map<string, Uint8Array>();
  const slots = slotsOf(view);
  const fits = slots.map((slot) => {
    const key = `${slot.seat} ${slot.time}`;
    const row = rows.get(key) ?? rowFor(slot);
    rows.set(key, row);
    return row;
  });
  return { tiles: facts.map(({ tile }) => tile), slots, fits };
}
