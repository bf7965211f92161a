import type { SeatView } from '../../../engine/view.ts';
import type { Message } from '../../../platform/delivery/message.ts';
import { type Button, row } from '../../../platform/discord/components.ts';
import { bold, lines } from '../../../platform/discord/text.ts';
import type { Words } from '../../../words/en/index.ts';
import { tileText } from '../../../words/story.ts';
import type { Person } from '../../model/table.ts';
import { type Roster, rosterOf } from '../roster.ts';
import { type Marking, markedPicture } from './marked-picture.ts';
import { endRows, type MoveButtons, tileRows } from './move-rows.ts';
import type { Look } from './taps.ts';

const BUTTONS_A_ROW = 5;

export interface PositionScreen extends Pick<Marking, 'caption' | 'marks'> {
  readonly text: string;
  /** Without these the position is only shown. */
  readonly moves?: MoveButtons;
  readonly look?: Look;
  /** The caller's own, in the last row. Up to two beside `moves`, and otherwise five. */
  readonly buttons?: readonly Button[];
}

/** One position that belongs to no table, on the picture and buttons of a real hand. */
export function positionMessage(
  words: Words,
  view: SeatView,
  roster: Roster,
  { text, moves, look: { choosing, page = 0 } = {}, buttons = [], ...marking }: PositionScreen,
): Message {
  const hand =
    moves &&
    (choosing ? endRows(words, view, roster, moves, choosing) : tileRows(words, view, moves, page));
  const last = [...(hand?.controls ?? []), ...buttons].slice(0, BUTTONS_A_ROW);
  const lit = choosing && new Set([choosing]);
  return {
    content: lines(text, choosing && bold(words.play.where(tileText(choosing)))),
    pictures: [markedPicture(words, view, roster, { ...marking, lit })],
    rows: [...(hand?.rows ?? []), ...(last.length > 0 ? [row(...last)] : [])],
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
