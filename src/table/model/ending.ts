import { at } from '../../base/list.ts';
import { ok, refuse } from '../../base/result.ts';
import { asHost } from './lobby.ts';
import { present } from './presence.ts';
import { asSeated, goneFrom, type Transition } from './refusal.ts';
import {
  beganWithComputer,
  type HumanSeat,
  hasLeft,
  humansAt,
  isNoShow,
  presentAt,
  type Seated,
  seatOf,
  type Table,
  withSeat,
} from './table.ts';
import { voteNews } from './vote-news.ts';
import { type Dealt, forfeitingSeats } from './who-won.ts';

// Ending a match before it is played out.

type VotedEnding = 'agreed' | 'forfeit';

type Voting = Pick<Table, 'seats' | 'endVotes'>;

const canBeRated = (table: Seated): boolean =>
  !beganWithComputer(table) && !table.seats.some(isNoShow);

/** Whether the others can claim a win by forfeit. In a rated match, only if the player has left. */
export const isForfeitable = (table: Dealt): boolean =>
  forfeitingSeats(table).some((seat) => hasLeft(at(table.seats, seat)) || !canBeRated(table));

/** What a vote to end would do now. */
export const votedEnding = (table: Dealt): VotedEnding =>
  isForfeitable(table) ? 'forfeit' : 'agreed';

/** Who has yet to agree. Nobody else may cancel or settle an idle player's rated match. */
export const awaitedVoters = (table: Voting): HumanSeat[] =>
  (canBeRated(table) ? humansAt(table) : presentAt(table)).filter(
    (seat) => !hasLeft(seat) && !table.endVotes.includes(seat.person.id),
  );

export const isVotePassed = (table: Voting): boolean =>
  table.endVotes.length > 0 && awaitedVoters(table).length === 0;

/** A vote is about the match as it stood: it lapses once play goes round, or the players change. */
export function hasVoteLapsed(before: Table, table: Table): boolean {
  const leavers = ({ seats }: Table): number => seats.filter(hasLeft).length;
  const isRoundJustOver = table.step !== before.step && Boolean(table.match?.round.result);
  return (
    table.step - (table.endAskedAt ?? 0) > table.seats.length ||
    isRoundJustOver ||
    leavers(table) !== leavers(before) ||
    presentAt(table).length < presentAt(before).length
  );
}

export const close =
  (how: 'agreed' | 'moderator' | 'called-off' | 'abandoned' | 'unreachable'): Transition =>
  (table, now) =>
    ok({ ...table, ended: { how, at: now } });

/** A lobby is the host's to close; in a match this is a vote. `meant` is what the voter was shown. */
export const askToEnd =
  (userId: string, meant?: string): Transition =>
  (table, now) => {
    if (!table.match) return asHost(userId, close('agreed'))(table, now);
    const seat = seatOf(table, userId);
    if (!seat || hasLeft(seat)) return refuse(seat ? goneFrom(seat) : { reason: 'not-seated' });
    if (meant && meant !== votedEnding(table)) return refuse({ reason: 'vote-changed' });
    const voted = {
      ...present(table, userId),
      endVotes: [...new Set([...table.endVotes, userId])],
    };
    if (table.endVotes.length > 0)
      return ok({ ...voted, endAskedAt: table.endAskedAt ?? table.step });
    const asked = voteNews(table, 'asked', seat, awaitedVoters(voted));
    return ok({ ...voted, endAskedAt: table.step, voteNews: asked });
  };

/** Withdraws one's own vote. From a player who has not voted it is a no, which ends the vote. */
export const playOn = (userId: string): Transition =>
  asSeated(userId, (table, seat) => {
    if (hasLeft(seat)) return refuse(goneFrom(seat));
    if (table.endVotes.length === 0) return ok(table);
    const here = present(table, userId);
    if (table.endVotes.includes(userId))
      return ok({ ...here, endVotes: table.endVotes.filter((id) => id !== userId) });
    const askers = humansAt(table).filter(({ person }) => table.endVotes.includes(person.id));
    return ok({ ...here, endVotes: [], voteNews: voteNews(table, 'refused', seat, askers) });
  });

/** Leaves the match for good. `isConceded` says whether that ends it. */
export const resign = (userId: string): Transition =>
  asSeated(userId, (table, seat) => {
    if (!table.match) return refuse({ reason: 'not-dealt' });
    if (!seat.showedUp) return refuse({ reason: 'not-shown-up' });
    if (seat.resigned) return refuse(goneFrom(seat));
    return ok(withSeat(table, userId, { presence: 'left', resigned: true, presumed: undefined }));
  });

/** `Table.endedBy`, for the change that ends a table. Everyone else has yet to hear of the end. */
export function enderOf(before: Table, table: Table): number | undefined {
  if (!before.match || table.setup.pace !== 'slow') return undefined;
  if (isVotePassed(table)) return seatOf(table, at(table.endVotes, -1))?.ticket;
  const isOwnMove =
    table.step !== before.step && table.autoMoves?.length === before.autoMoves?.length;
  return isOwnMove ? at(table.seats, before.match.round.turn).ticket : undefined;
}

/** A moderator ends any table at once, except a rated match of their own: there they have one vote. */
export const moderate =
  (userId: string): Transition =>
  (table, now) => {
    const isOwnMatch = table.match && seatOf(table, userId) && canBeRated(table);
    return (isOwnMatch ? askToEnd(userId) : close('moderator'))(table, now);
  };
