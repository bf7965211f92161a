import { at } from '../base/list.ts';
import type { Hands, PublicView, SeatView, ShownEnd, Tile } from '../engine/index.ts';
import { halves, highFirst, isPlay, sideOf, trainLabel } from '../engine/index.ts';
import { type HandCount, noteOn } from './count.ts';
import type { Words } from './en/index.ts';
import { endsWorking, type Names, tellConstraints } from './story.ts';

// Pictures in words, enough to play by. What matters most comes first, since long text is cut.

const spoken = (words: Words, tile: Tile): string => words.alt.tile(...halves(tile));

function describeEnd(words: Words, { train, label, number }: ShownEnd, names: Names): string {
  if (train === null) return label;
  return words.alt.train(label, train === 'M' ? words.play.mexicanTrain : at(names, train), number);
}

export function describeBoard(words: Words, view: PublicView, names: Names): string {
  const turn = `${words.play.toPlay(at(names, view.turn))}.`;
  const last = view.board.at(-1);
  if (!last) return `${words.alt.empty} ${turn}`;
  const ends = view.ends.map((end) => describeEnd(words, end, names));
  const open = view.marked.toSorted().map((seat) => `${trainLabel(seat)} (${names[seat]})`);
  const sum = endsWorking(view);
  return [
    words.alt.ends(ends.length > 4 ? [...new Set(ends)] : ends),
    ...(sum ? [`${words.play.endsSum(sum)}.`] : []),
    ...tellConstraints(words, view),
    ...(open.length > 0 ? [words.play.openTrains(open)] : []),
    turn,
    words.alt.laid(view.board.length, spoken(words, last.tile)),
  ].join(' ');
}

export function describeSeats(
  words: Words,
  view: PublicView,
  names: Names,
  count?: HandCount,
): string {
  const seats = view.held.map((held, seat) => {
    const note = noteOn(words, view, seat, count);
    const score = words.points(at(view.scores, sideOf(view.rules, seat)));
    const facts = [words.tiles(held), score, ...(note ? [note.text] : [])];
    return `${names[seat]}: ${facts.join(', ')}.`;
  });
  return [...seats, `${words.play.boneyard}: ${words.tiles(view.boneyard)}.`].join(' ');
}

export function describeHand(words: Words, view: SeatView): string {
  const playable = new Set(view.moves.filter(isPlay).map((move) => spoken(words, move.tile)));
  const held = words.alt.hand(view.hand.map((tile) => spoken(words, tile)));
  return playable.size > 0 ? `${words.alt.playable([...playable])} ${held}` : held;
}

export function describeShowdown(words: Words, hands: Hands, names: Names): string {
  const listed = (hand: readonly Tile[]): string =>
    hand
      .toSorted(highFirst)
      .map((tile) => spoken(words, tile))
      .join(', ') || words.result.out;
  return hands.map((hand, seat) => `${names[seat]}: ${listed(hand)}.`).join(' ');
}
