import { type End, hasNumber, sideOf, type Tile } from '../../engine/index.ts';
import { type Outlook, openerOf } from './outlook.ts';
import { lackedBy } from './unseen.ts';

// Facts about the numbers that a move leaves open. They hold only where a tile fits an end by
// showing its number, and where everyone plays at the same ends.

/** Gives the figure that its sentence names, or nothing if it is false of the move. */
export type Fact = (outlook: Outlook) => number | undefined;

const countOf = (tiles: readonly Tile[], { number }: End): number =>
  tiles.filter((tile) => hasNumber(tile, number)).length;

const lacks = ({ view }: Outlook, seat: number | null, { number }: End): boolean =>
  seat !== null && lackedBy(view, seat).includes(number);

const opened = ({ ends, after }: Outlook): End[] =>
  ends.filter((end) => end.at === after.board.length - 1);

/** The end that the tile goes on, if no end shows its number afterwards. */
function shutOff({ view, play, after, ends }: Outlook): End | undefined {
  const { joint } = after.board.at(-1) ?? {};
  return view.ends.find(
    (end) =>
      view.board[end.at]?.tile === play.against &&
      end.number === joint &&
      ends.every(({ number }) => number !== joint),
  );
}

export const leavesStuck: Fact = (outlook) =>
  outlook.ends.every((end) => lacks(outlook, outlook.opponent, end))
    ? outlook.ends[0]?.number
    : undefined;

export const leavesLacked: Fact = (outlook) =>
  outlook.ends.find((end) => lacks(outlook, outlook.opponent, end))?.number;

export const keepsPrivateEnd: Fact = ({ ends, hand, unseen }) =>
  ends.find((end) => countOf(hand, end) > 0 && countOf(unseen, end) === 0)?.number;

export const freesPartner: Fact = (outlook) => {
  const covered = shutOff(outlook);
  const helps = opened(outlook).some((end) => !lacks(outlook, outlook.partner, end));
  return covered && helps && lacks(outlook, outlook.partner, covered) ? covered.number : undefined;
};

export const keepsPartnersNumber: Fact = (outlook) =>
  outlook.ends.find(
    (end) => openerOf(outlook, end) === outlook.partner && !lacks(outlook, outlook.partner, end),
  )?.number;

export const coversTheirNumber: Fact = (outlook) => {
  const { rules, seat } = outlook.view;
  const covered = shutOff(outlook);
  const opener = covered && openerOf(outlook, covered);
  return opener !== undefined && sideOf(rules, opener) !== sideOf(rules, seat)
    ? covered?.number
    : undefined;
};

export const answersEveryEnd: Fact = ({ ends, hand }) =>
  ends.every((end) => countOf(hand, end) > 0) ? ends.length : undefined;

export const ownThatFit: Fact = ({ ends, hand }) =>
  hand.filter((tile) => ends.some(({ number }) => hasNumber(tile, number))).length;

export const opensLongSuit: Fact = (outlook) =>
  opened(outlook).find((end) => countOf(outlook.hand, end) > countOf(outlook.unseen, end))?.number;

export const unseenThatFit: Fact = ({ ends, unseen, opponent }) =>
  opponent === null
    ? undefined
    : unseen.filter((tile) => ends.some(({ number }) => hasNumber(tile, number))).length;
