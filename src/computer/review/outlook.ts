import { at } from '../../base/list.ts';
import type { End, Play, Round, SeatView, Tile } from '../../engine/index.ts';
import { advance, endsFor, isPlay, sideOf, unseenBy } from '../../engine/index.ts';
import { anyDeal } from './unseen.ts';

/** What a seat knows will be so once it has laid a tile. */
export interface Outlook {
  /** From before the move. */
  readonly view: SeatView;
  readonly play: Play;
  /** Its other hands, boneyard and result are arbitrary, and must not be read. */
  readonly after: Round;
  readonly hand: readonly Tile[];
  readonly unseen: readonly Tile[];
  /** Those at which the next tile may go. */
  readonly ends: readonly End[];
  /** The seat that moves next, if it is an opponent's. */
  readonly opponent: number | null;
  readonly partner: number | null;
}

export function outlookOf(view: SeatView, play: Play): Outlook {
  const { rules, seat, held } = view;
  const after = advance(rules, anyDeal(view), play);
  const partner = (seat + 2) % held.length;
  return {
    view,
    play,
    after,
    hand: at(after.hands, seat),
    unseen: unseenBy(view),
    ends: endsFor(rules, after),
    opponent: sideOf(rules, after.turn) === sideOf(rules, seat) ? null : after.turn,
    partner: rules.teams && at(held, partner) > 0 ? partner : null,
  };
}

/** The seat that laid the tile at an end. */
export const openerOf = ({ after }: Outlook, end: End): number | undefined =>
  after.history.find((made) => isPlay(made) && made.tile === at(after.board, end.at).tile)?.seat;
