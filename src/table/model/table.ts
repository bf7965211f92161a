import type { Person } from '../../base/person.ts';
import type { Character, Level, Style } from '../../computer/index.ts';
import type { House, Match, PresetName, Rules } from '../../engine/index.ts';
import type { AutoMoves } from './auto-moves.ts';
import type { RoundMoves } from './story.ts';
import type { MatchClock } from './timers.ts';
import type { VoteNews } from './vote-news.ts';

export type { Person };

export const PACES = ['fast', 'normal', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** On the slow clock players must be called to their turn, which takes the bot in a server. */
export const pacesIn = (hasBot: boolean): Pace[] =>
  PACES.filter((pace) => hasBot || pace !== 'slow');

export type Team = 0 | 1;

/** `textOnly`: their hand has no picture. `askFirst`: a tapped tile waits for `Confirm`. */
export const PERSONAL_SETTINGS = ['textOnly', 'askFirst'] as const;
export type PersonalSetting = (typeof PERSONAL_SETTINGS)[number];

/** The settings that a person has turned on, for all their tables in a scope. */
export type Personal = Readonly<Partial<Record<PersonalSetting, true>>>;

interface AnySeat {
  /** Its number in the order of arrival, which identifies the seat when the seats are reordered. */
  readonly ticket: number;
  /** The edition at which its player left, or was idle while another moved. It orders forfeits. */
  readonly goneAt?: number;
  /** Its player had not come by the end of the first round, so the match is not rated. */
  readonly missedRound?: true;
  /** Its player gave up the match. They count as having left, and cannot come back. */
  readonly resigned?: true;
}

export interface HumanSeat extends AnySeat {
  readonly person: Person;
  readonly team: Team;
  /** A copy of their stored settings. */
  readonly personal?: Personal;
  /** A computer plays for a seat that is `idle` (it ran out of time twice) or has `left`. */
  readonly presence: 'here' | 'idle' | 'left';
  /** Turns in a row on which time ran out. */
  readonly timeouts: number;
  /** Turns that the clock or a computer has played for them since their own last move. */
  readonly missed?: number;
  /** False while the seat is held, and for someone who was dealt in late. They see no tiles. */
  readonly showedUp: boolean;
  /** Before the deal: when they last pressed something at the table. */
  readonly agreedAt?: number;
  /** Until then the lobby's `Leave` costs nothing, unless they have acted since the deal. */
  readonly mayWithdrawUntil?: number;
  /** The opener counted them as ready, so the deal shows them no tiles until they ask. */
  readonly presumed?: true;
  /** For a guest whom the host picked: the same number for all who were picked together. */
  readonly invitation?: number;
  /** The edition at which the seat was held again, because they had pressed nothing for too long. */
  readonly askedAgain?: number;
  /** They are mentioned because the table is ready, and have pressed nothing since. */
  readonly alerted?: true;
  /** They and a teammate who also has this have agreed to be partners. */
  readonly paired?: true;
  /** The gate for mentions refused to notify them that they were asked. */
  readonly unmentioned?: true;
}

/** What changes in a seat when its person answers, or asks for their tiles. */
export const SHOWED_UP = {
  showedUp: true,
  presumed: undefined,
  askedAgain: undefined,
  alerted: undefined,
} as const;

export interface ComputerSeat extends AnySeat {
  readonly person: null;
  /** A person sat here until they had their data deleted. They count as having left. */
  readonly forgotten?: true;
  /** The person who was forgotten had not come to the match. */
  readonly noShow?: true;
  /** A computer without a character is shown by a number. */
  readonly character?: Character;
  /** How it plays, if not at the table's level. */
  readonly style?: Style;
}

export type Seat = HumanSeat | ComputerSeat;

export interface Setup {
  readonly preset: PresetName;
  readonly house: House;
  /** Resolved once, so that changing a preset never changes a game under way. */
  readonly rules: Rules;
  readonly pace: Pace;
  readonly level: Level;
  /** A private table: it seats only those whom the host invites. */
  readonly byInvitation?: boolean;
  /** The host's choice, if they made one. See `isCounting`. */
  readonly counting?: boolean;
}

/** What a table waits for. Each has a deadline, so no table can wait for ever. */
export type Wait = 'lobby' | 'ready' | 'turn' | 'lone-turn' | 'computer' | 'next-round' | 'paused';

export interface Timer {
  readonly wait: Wait;
  readonly dueAt: number;
  readonly startedAt: number;
  /** Outages after this moment have yet to be added to the deadline. */
  readonly since: number;
  /** When to remind the player, change a lobby's host or check that a question was posted. Null: done. */
  readonly nudgeAt: number | null;
  /** The players have been told that a slow clock is about to run out. */
  readonly warned?: true;
  /** For seats held before the latest, by ticket: how long before `dueAt` each is freed. */
  readonly soonerMs?: Readonly<Record<number, number>>;
  /** The clock of a turn whose player has gone. They return to it, not to a new one. */
  readonly interrupted?: Timer;
}

/** Someone whom the host removed from the lobby, and the ticket that they had. */
export type Removed = Pick<HumanSeat, 'ticket' | 'person' | 'unmentioned'>;

/** Something that hears when a table ends, such as a tournament. A table has one of each kind. */
export interface Follower {
  /** The kind of the job that tells it. */
  readonly kind: string;
  readonly id: string;
  /** What the follower keeps with the table. It is public, and tables do not read it. */
  readonly data?: unknown;
}

/** The terms of a table whose seats, in order of play, are fixed by its opener. It has no host. */
export interface Booking {
  /** How long its people have to press `Ready`, from when it is posted. */
  readonly readyMs: number;
  /** `replaced`: computers play for the absent until they come. A wholly absent side still ends it. */
  readonly absent: 'ends' | 'replaced';
  /** Finished text, without anyone's name. */
  readonly heading?: string;
  /** Its opener reports the result and decides what follows, which the footer says. No rematch. */
  readonly fixture?: { readonly footer: string };
}

/** Where a table came from. */
export interface Origin {
  /** By Discord's clock, it opened no earlier than this. See `late-commands.ts`. */
  readonly openedAfter?: number;
  /** For a table in a public thread: the channel that is told the result. */
  readonly parentId?: string;
  /** The match that it repeats. */
  readonly rematch?: { readonly of: string };
  /** The message whose `Play in a thread` opened it. */
  readonly offerId?: string;
  readonly booking?: Booking;
  /** Those who have yet to hear of its end. An ended table is kept until all have. */
  readonly followers?: readonly Follower[];
  /** Its host plays computers in private. It has no public message and takes no channel. */
  readonly solo?: true;
}

export type Ending =
  | 'played'
  /** A side resigned, or those still there stopped after others had gone. See `who-won.ts`. */
  | 'forfeit'
  | 'agreed'
  /** A fixture was still level a round after its time was up. */
  | 'level'
  | 'moderator'
  /** The event that booked it was cancelled. */
  | 'called-off'
  | 'abandoned'
  /** Its channel is gone, or a turn could not be shown for a long time. */
  | 'unreachable';

export interface TableRef {
  readonly scopeId: string;
  /** Also the id of the match played at it. */
  readonly id: string;
}

export interface Table extends TableRef, Origin {
  readonly channelId: string;
  /** The language of its public messages. */
  readonly locale: string;
  readonly hostId: string;
  readonly setup: Setup;
  readonly secret: string;
  /** In order of arrival until the deal, then in order of play. */
  readonly seats: readonly Seat[];
  readonly ticketsIssued: number;
  readonly removed?: readonly Removed[];
  readonly match: Match | null;
  /** Missing before the deal, and where it is not known who made a match's moves. */
  readonly autoMoves?: readonly AutoMoves[];
  /** The last moves of finished rounds, for the hands of those who have not moved since. Secret. */
  readonly untold?: readonly RoundMoves[];
  /** A player has been told a good move. */
  readonly hinted?: true;
  /** Goes up with each new position. Buttons and timers carry it, so stale ones do nothing. */
  readonly step: number;
  /** By Discord's clock, the present position began no earlier than this. */
  readonly stepAfter?: number;
  /** Goes up with each change that players can see, whether or not the position changed. */
  readonly edition: number;
  /** The seat that the last move was made for because its time ran out. */
  readonly timedOut: number | null;
  /** Who has asked for the next round. */
  readonly ready: readonly string[];
  /** Who has asked to end the match, and the step at which the first of them did. */
  readonly endVotes: readonly string[];
  readonly endAskedAt?: number;
  readonly voteNews?: VoteNews;
  /** On the slow clock: the ticket of the player whose own move or vote ended the match. */
  readonly endedBy?: number;
  /** The tickets of those who have their forced moves made for them. Secret. */
  readonly autoPlay?: readonly number[];
  /** When the forced move of the seat on turn will be made. Secret. */
  readonly forcedAt?: number;
  /** When a full lobby deals itself. */
  readonly dealsAt?: number;
  /** The game or its players changed while seats were held, so the last `Accept` does not deal. */
  readonly termsChanged?: true;
  readonly timer: Timer | null;
  /** Missing before the first tile, once time is up, and in a match without a limit. */
  readonly matchClock?: MatchClock;
  readonly ended: { readonly how: Ending; readonly at: number } | null;
  /** The latest requests applied, so that one that arrives twice counts once. */
  readonly handled: readonly string[];
}

/** Stands in for a channel's id, so that a person has one solo table in a scope at a time. */
export const soloChannelId = (userId: string): string => `user-${userId}`;

/** The channel that a table occupies. No two live tables have the same. */
export const channelTakenBy = (table: Table): string =>
  table.solo ? soloChannelId(table.hostId) : table.channelId;

/** A table, or a view of one. */
export type Seated = Pick<Table, 'seats'>;

export const isHuman = (seat: Seat): seat is HumanSeat => seat.person !== null;

export const hasLeft = (seat: Seat): boolean =>
  isHuman(seat) ? seat.presence === 'left' : seat.forgotten === true;

export const beganWithComputer = (table: Seated): boolean =>
  table.seats.some((seat) => !isHuman(seat) && !seat.forgotten);

/** A computer plays for the person who had this seat. */
export const isAway = (seat: Seat): boolean =>
  isHuman(seat) ? seat.presence !== 'here' : hasLeft(seat);

export const humansAt = (table: Seated): HumanSeat[] => table.seats.filter(isHuman);

export const presentAt = (table: Seated): HumanSeat[] =>
  humansAt(table).filter((seat) => seat.presence === 'here');

export const isAbsent = (seat: Seat): boolean => (isHuman(seat) ? !seat.showedUp : hasLeft(seat));

/** Someone in a match who never came to it. Format 2 counted a `presumed` player as having come. */
export const isNoShow = (seat: Seat): boolean =>
  isHuman(seat) ? !seat.showedUp || (seat.presumed === true && isAway(seat)) : seat.noShow === true;

/** Those whose seats are held: the deal waits for their answer. See `held-seats.ts`. */
export const awaitedAt = (table: Pick<Table, 'seats' | 'step'>): HumanSeat[] =>
  humansAt(table).filter((seat) => table.step === 0 && !seat.showedUp && !hasLeft(seat));

/** Those of the awaited whom the host has asked. */
export const awaitedGuests = (table: Pick<Table, 'seats' | 'step' | 'booking'>): HumanSeat[] =>
  awaitedAt(table).filter((seat) => !table.booking && seat.askedAgain === undefined);

export const holdsNewSeat = (before: Table, table: Table): boolean =>
  awaitedAt(table).some(({ ticket }) => !awaitedAt(before).some((was) => was.ticket === ticket));

/** Everyone of whom a table stores anything. */
export const peopleAt = (table: Table): Person[] =>
  [...humansAt(table), ...(table.removed ?? [])].map(({ person }) => person);

/** The seat number of a user, or -1. */
export const seatNumber = (
  { seats }: { readonly seats: readonly { readonly person: Person | null }[] },
  userId: string,
): number => seats.findIndex((seat) => seat.person?.id === userId);

export const seatOf = (table: Seated, userId: string): HumanSeat | undefined =>
  humansAt(table).find((seat) => seat.person.id === userId);

export function withSeat<T extends Seated>(
  table: T,
  userId: string,
  change: Partial<HumanSeat>,
): T {
  const seats = table.seats.map((seat) =>
    isHuman(seat) && seat.person.id === userId ? { ...seat, ...change } : seat,
  );
  return { ...table, seats };
}
