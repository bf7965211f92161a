import type { SeatView } from '../../../engine/index.ts';
import type { Message } from '../../../platform/delivery/index.ts';
import { BUTTONS_A_ROW, type Button, rowsOf } from '../../../platform/discord/components.ts';
import { bold, lines } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { tileText } from '../../../words/story.ts';
import type { Person } from '../../model/table.ts';
import { endRows, type MoveIds, tileRows } from '../move-rows.ts';
import { type Roster, rosterOf } from '../roster.ts';
import { type Marking, markedPicture } from './marked-picture.ts';
import { endTap, type Look, pageTap } from './taps.ts';

interface MoveButtons {
  /** The id of the button for a tap. `readTap` turns the tap into a move. */
  idOf(tap: string): string;
  /** Tiles that do not fit can be pressed too, so that the caller can say why not. */
  readonly anyTile?: boolean;
}

export interface PositionScreen extends Marking {
  readonly text: string;
  /** Without these the position is only shown. */
  readonly moves?: MoveButtons;
  readonly look?: Look;
  /** The caller's own, in the last row. Up to two beside `moves`, and otherwise five. */
  readonly buttons?: readonly Button[];
}

const idsOf = ({ idOf }: MoveButtons): MoveIds => ({
  tile: idOf,
  end: (tile, label) => idOf(endTap(tile, label)),
  draw: idOf('draw'),
  pass: idOf('pass'),
  page: (page) => idOf(pageTap(page)),
});

/** One position that belongs to no table, on the picture and buttons of a real hand. */
export function positionMessage(
  words: Words,
  view: SeatView,
  roster: Roster,
  { text, moves, look: { choosing, page = 0 } = {}, buttons = [], ...marking }: PositionScreen,
): Message {
  const hand =
    moves &&
    (choosing
      ? endRows(words, view, roster, idsOf(moves), choosing)
      : tileRows(words, view, idsOf(moves), page, moves));
  // The picture shows the whole hand, so a tile that cannot be pressed needs no button.
  const pressable = (hand?.rows ?? [])
    .flatMap(({ components }) => components as Button[])
    .filter(({ disabled }) => !disabled);
  const tilesAcross = hand?.rows[0]?.components.length;
  const last = [...(hand?.controls ?? []), ...buttons].slice(0, BUTTONS_A_ROW);
  const lit = choosing ? new Set([choosing]) : marking.lit;
  return {
    content: lines(text, choosing && bold(words.play.where(tileText(choosing)))),
    pictures: [markedPicture(words, view, roster, { ...marking, lit })],
    rows: [...rowsOf(pressable, tilesAcross), ...rowsOf(last)],
  };
}

/** Names for a made-up position: the reader, any partner, and rivals numbered in order of play. */
export function practiceRoster(words: Words, view: SeatView, reader: Person): Roster {
  const seats = view.held.length;
  const nameAt = (seat: number): string => {
    const after = (seat - view.seat + seats) % seats;
    if (seats === 2) return words.guide.rival;
    if (!view.rules.teams) return `${words.guide.rival} ${after}`;
    return after === 2 ? words.coach.partner : `${words.guide.rival} ${(after + 1) / 2}`;
  };
  const people = view.held.map((_, seat) =>
    seat === view.seat ? reader : { id: `${seat}`, name: nameAt(seat), username: nameAt(seat) },
  );
  const roster = rosterOf(
    words,
    people.map((person) => ({ person })),
  );
  return { ...roster, computers: people.map((person) => person !== reader) };
}
