import {
  type End,
  freshPassesOf,
  hasNumber,
  matchingOf,
  sideOf,
  type Tile,
} from '../../engine/index.ts';
import { type Outlook, openerOf } from './outlook.ts';

// Facts about the ends that a move leaves open. They hold only where everyone plays at the same ends.

/** Gives the figure that its sentence names, or nothing if it is false of the move. */
export type Fact = (outlook: Outlook) => number | undefined;

const countOf = (tiles: readonly Tile[], { number }: End): number =>
  tiles.filter((tile) => hasNumber(tile, number)).length;

const fits = ({ view, after }: Outlook, tile: Tile, end: End): boolean =>
  matchingOf(view.rules).joints(tile, end, after.board).length > 0;

const anyFits = (outlook: Outlook, tiles: readonly Tile[], end: End): boolean =>
  tiles.some((tile) => fits(outlook, tile, end));

const countThatFit = (outlook: Outlook, tiles: readonly Tile[], ends = outlook.ends): number =>
  tiles.filter((tile) => ends.some((end) => fits(outlook, tile, end))).length;

const lacks = ({ view }: Outlook, seat: number | null, { number }: End): boolean =>
  seat !== null && freshPassesOf(view, seat).includes(number);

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

export const keepsPrivateEnd: Fact = (outlook) =>
  outlook.ends.find(
    (end) => anyFits(outlook, outlook.hand, end) && !anyFits(outlook, outlook.unseen, end),
  )?.number;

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

export const answersEveryEnd: Fact = (outlook) =>
  outlook.ends.every((end) => anyFits(outlook, outlook.hand, end))
    ? outlook.ends.length
    : undefined;

export const ownThatFit: Fact = (outlook) => countThatFit(outlook, outlook.hand);

export const opensLongSuit: Fact = (outlook) =>
  opened(outlook).find((end) => countOf(outlook.hand, end) > countOf(outlook.unseen, end))?.number;

export const unseenThatFit: Fact = (outlook) =>
  outlook.opponent === null ? undefined : countThatFit(outlook, outlook.unseen);

export const ownThatFollow: Fact = (outlook) =>
  countThatFit(outlook, outlook.hand, opened(outlook));

export const unseenThatFollow: Fact = (outlook) =>
  countThatFit(outlook, outlook.unseen, opened(outlook));
