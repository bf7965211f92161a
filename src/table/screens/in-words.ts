import { at, range } from '../../base/list.ts';
import type { PublicView, SeatView, ShownEnd } from '../../engine/index.ts';
import { endScoreOf, isDouble, layoutOf, sideOf, trainLabel } from '../../engine/index.ts';
import { dotted, lines, sentences, small } from '../../platform/discord/text.ts';
import { type HandCount, noteOn, tellUnseen } from '../../words/count.ts';
import type { Words } from '../../words/en/index.ts';
import { tellScores } from '../../words/reckoning.ts';
import { endsWorking, type Names, tileText } from '../../words/story.ts';
import { captionOf, keepsScore, showsBoneyard } from './pictures.ts';
import type { Roster } from './roster.ts';
import { tilePages } from './tile-buttons.ts';

// What a picture shows, as text.

/** Up to so many ends are named one by one. Of more, each label is named once. */
const ENDS_NAMED = 4;

/** Such as "6", or "B 12🔒" for another's train that only its owner may use. */
function endText(
  { marked }: PublicView,
  { train, label, number }: ShownEnd,
  reader?: number,
): string {
  if (train === null) return label;
  const isOpen = train === 'M' || train === reader || marked.includes(train);
  return `${label}\u00a0${number}${isOpen ? '' : '🔒'}`;
}

/** The open ends, and their sum where that scores. `withCounts` says what each adds to it. */
export function endsText(
  words: Words,
  view: PublicView,
  { reader, withCounts }: { readonly reader?: number; readonly withCounts?: boolean } = {},
): string | false {
  if (view.board.length === 0 || view.ends.length === 0) return false;
  const sum = endsWorking(view);
  const isCounted = withCounts && endScoreOf(view.rules).showsSum;
  const ends = view.ends.map((end) =>
    sentences(endText(view, end, reader), isCounted && `(${words.story.counts(end.weight)})`),
  );
  return sentences(
    words.alt.ends(ends.length > ENDS_NAMED && !isCounted ? [...new Set(ends)] : ends),
    sum && `${words.play.endsSum(withCounts ? sum : (sum.split(' = ').at(-1) ?? sum))}.`,
  );
}

/** The spinners and feet that still take tiles. */
function branchesText(words: Words, { rules, board, ends }: PublicView): string | false {
  const open = ends.flatMap(({ at: index, room, due }) => {
    const { tile } = at(board, index);
    const shape = isDouble(tile) && layoutOf(rules).shapeOfDouble(board, index);
    // The hand's prompt names a double that is due.
    return !due && (shape === 'spinner' || shape === 'foot') ? `${tileText(tile)} (${room})` : [];
  });
  return open.length > 0 && words.story.freeSides(open);
}

function seatText(
  words: Words,
  view: SeatView,
  names: Names,
  seat: number,
  isBrief: boolean,
  count?: HandCount,
): string {
  const { rules, held } = view;
  const isPartner = seat !== view.seat && sideOf(rules, seat) === sideOf(rules, view.seat);
  const name = sentences(
    at(names, seat),
    isPartner && `(${words.story.partner})`,
    layoutOf(rules).hasTrains && `(${trainLabel(seat)})`,
  );
  const note = noteOn(words, view, seat, count);
  const passes = note ? `, ${note.text}` : '';
  return `${name}${isBrief ? ` ${held[seat]}` : `: ${words.tiles(at(held, seat))}`}${passes}`;
}

function boardText(words: Words, { board }: PublicView, isBrief: boolean): string | false {
  const laid = board.map(({ tile }) => tileText(tile));
  if (laid.length === 0) return false;
  return isBrief ? words.alt.laid(laid.length, at(laid, -1)) : words.story.onTable(laid);
}

/**
 * All that a hand's picture shows but for the ends, with the seats in order of play from the reader.
 * A brief text leaves the tiles laid to `Moves`, and the reader's own to their buttons.
 */
export function tableInWords(
  words: Words,
  view: SeatView,
  roster: Roster,
  isBrief: boolean,
  count?: HandCount,
): string {
  const { rules, held, hand } = view;
  const names = roster.quoted.with(view.seat, words.seats.you);
  const seats = range(held.length).map((after) =>
    seatText(words, view, names, (view.seat + after) % held.length, isBrief, count),
  );
  const boneyard = showsBoneyard(view) && `${words.play.boneyard}: ${view.boneyard}`;
  const facts = [
    dotted(captionOf(words, view), boneyard),
    keepsScore(view) && words.result.score(tellScores(rules, view.scores, names)),
    ...(isBrief ? [`${words.story.held}: ${dotted(...seats)}`] : seats),
    !(isBrief && layoutOf(rules).hasTrains) && boardText(words, view, isBrief),
    branchesText(words, view),
    tellUnseen(words, count),
    (!isBrief || tilePages(view).length > 1) && words.alt.hand(hand.map(tileText)),
  ];
  return lines(...facts.map((fact) => fact && small(fact)));
}
