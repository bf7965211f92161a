import type { Result } from '../../../base/result.ts';
import type { Zone } from '../../../base/time-zone.ts';
import type { Person, Setup } from '../../../table/model/index.ts';

export const FORMATS = ['singles', 'pairs', 'rotating'] as const;
export type Format = (typeof FORMATS)[number];

export const KNOCKOUTS = [2, 4] as const;

/** What the organiser asked for. */
export interface Plan {
  readonly format: Format;
  readonly setup: Setup;
  /** Unset: as many as the number of entrants calls for. */
  readonly sittings?: number;
  readonly knockout?: (typeof KNOCKOUTS)[number];
  readonly weekly: boolean;
}

export interface Member {
  /** Null once they have had their data deleted. */
  readonly person: Person | null;
  /** `away`: they have not checked in, or missed a match. They are not paired until they return. */
  readonly state: 'in' | 'away' | 'withdrawn' | 'removed';
  /** The index of the sitting whose match they missed. */
  readonly missed?: number;
}

/** One row of the standings: a person or a fixed pair. One without members is a computer. */
export interface Entrant {
  readonly id: number;
  readonly members: readonly Member[];
  /** Anyone may take the second seat of this pair. */
  readonly seeksPartner?: boolean;
}

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

export interface Outcome {
  /**
   * `lot`: the scores were level, so the winner was picked at random.
   * `forfeit`: a side was absent, or both were, or both gave up.
   */
  readonly how: 'score' | 'lot' | 'forfeit';
  readonly winner: Side | null;
  /** By side, capped at the target. */
  readonly scores: readonly [number, number];
  /** Entrants who were not there. They lose, whatever their partner did. */
  readonly absent: readonly number[];
  /** Tiles were dealt to at least one person. */
  readonly wasDealt: boolean;
}

export interface Pairing {
  /** Entrants' ids. Computers take the seats that are left over. */
  readonly sides: readonly [readonly number[], readonly number[]];
  /** How often its table was lost before the deal. */
  readonly attempt: number;
  /** Set once its table is open. */
  readonly threadId?: string;
  /** In fixed pairs, whose members can change: the people who got seats at its table, by side. */
  readonly seated?: readonly (readonly string[])[];
  readonly outcome?: Outcome;
  readonly voided?: true;
}

export interface Sitting {
  readonly stage: 'swiss' | 'semi-final' | 'final';
  readonly pairings: readonly Pairing[];
  readonly bye?: number;
}

export type Cancellation = 'organiser' | 'too-few' | 'nobody-came' | 'no-threads' | 'channel-gone';

export interface TournamentRef {
  readonly scopeId: string;
  readonly id: string;
}

export interface Tournament extends TournamentRef {
  readonly channelId: string;
  readonly locale: string;
  /** Empty once the organiser has had their data deleted. */
  readonly organiserId: string;
  readonly plan: Plan;
  /** Every random choice derives from this, so that a retry makes the same one. */
  readonly seed: string;
  /** The start as it was announced. A weekly repeat counts from it. */
  readonly plannedAt: number;
  /** The server's when it was announced. Its date is shown in this zone. */
  readonly zone?: Zone;
  /** How often a later start has closed check-in again. */
  readonly checkInsUndone?: number;
  /** Weeks in a row before this one in which it did not take place. */
  readonly emptyWeeks: number;
  readonly entrants: readonly Entrant[];
  readonly entrantsIssued: number;
  /** The ids of those whom the organiser removed. */
  readonly barred: readonly string[];
  /** How many Swiss sittings are to be played. The number is fixed at the start. */
  readonly swissSittings: number;
  readonly sittings: readonly Sitting[];
  /** `archived`: over, and its messages are no longer kept up to date. */
  readonly phase: 'sign-up' | 'check-in' | 'sitting' | 'break' | 'over' | 'archived';
  /** When the phase ends. In a sitting: when its tables are next inspected. */
  readonly dueAt: number;
  /** Outages after this moment have yet to be added to `dueAt`. */
  readonly since: number;
  /** No sitting starts until then. */
  readonly pausedUntil?: number;
  /** The next sitting waits until then at most, for someone who is playing at another table. */
  readonly heldUntil?: number;
  /** By table number. Null where there is none yet, or it was lost. */
  readonly threads: readonly (string | null)[];
  /** No thread or table is opened before then. A process moves it forward to claim that work. */
  readonly openAt: number;
  /** Since when Discord has refused a thread, or the server has had no room for a table. */
  readonly refusedSince?: number;
  readonly ended?: { readonly at: number; readonly cancelled?: Cancellation };
  readonly edition: number;
}

export type TournamentRefusal =
  | 'gone'
  | 'over'
  | 'full'
  | 'entry-closed'
  | 'removed'
  | 'elsewhere'
  | 'not-entered'
  | 'partner-taken'
  | 'not-asked'
  | 'has-partner'
  | 'nobody-entered'
  | 'under-way'
  | 'begun'
  | 'start-passed'
  | 'moved-too-often'
  | 'not-organiser'
  | 'too-many'
  | 'unsuitable-game'
  | 'unsuitable-format'
  | 'rotating-knockout';

/** A change to a tournament. It returns the one that it was given if there is nothing to do. */
export type Change = (tournament: Tournament, now: number) => Result<Tournament, TournamentRefusal>;

export const isComputer = (entrant: Entrant): boolean => entrant.members.length === 0;

export const isIn = (member: Member): boolean => member.state === 'in';

export const isStaying = ({ state }: Member): boolean => state === 'in' || state === 'away';

/** Whether the next Swiss sitting would pair this entrant. */
export const isActive = (entrant: Entrant): boolean =>
  isComputer(entrant) || entrant.members.some(isIn);

export const isRemoved = (entrant: Entrant): boolean =>
  !isComputer(entrant) && entrant.members.every(({ state }) => state === 'removed');

/** The members in an entrant's name. A pair that plays on leaves out one who was removed. */
export const namedIn = (entrant: Entrant): readonly Member[] =>
  isRemoved(entrant) ? entrant.members : entrant.members.filter(({ state }) => state !== 'removed');

/** Whether a member has withdrawn from a pair that goes on without them. */
export const hasLeftPair = ({ members }: Entrant, { person, state }: Member): boolean =>
  person !== null && state === 'withdrawn' && members.some(isStaying);

export const mayOrganise = (
  { organiserId }: Tournament,
  { isManager, person }: { readonly isManager: boolean; readonly person: Person },
): boolean => isManager || person.id === organiserId;

export const hasBegun = ({ sittings }: Tournament): boolean => sittings.length > 0;

/** The tournament is over, and was not cancelled. */
export const isFinished = ({ ended }: Tournament): boolean =>
  ended !== undefined && !ended.cancelled;

export const membersOf = ({ entrants }: Pick<Tournament, 'entrants'>): Member[] =>
  entrants.flatMap(({ members }) => members);

export const peopleOf = (members: readonly Member[]): Person[] =>
  members.flatMap(({ person }) => person ?? []);

export const memberOf = (tournament: Tournament, userId: string): Member | undefined =>
  membersOf(tournament).find(({ person }) => person?.id === userId);

export const entrantOf = ({ entrants }: Tournament, userId: string): Entrant | undefined =>
  entrants.find(({ members }) => members.some(({ person }) => person?.id === userId));

export function entrantById({ entrants }: Pick<Tournament, 'entrants'>, id: number): Entrant {
  const entrant = entrants.find((one) => one.id === id);
  if (!entrant) throw new RangeError(`No entrant ${id}`);
  return entrant;
}

/** Whether a sitting has given this entrant a table or a bye. */
export const hasTakenPart = ({ sittings }: Pick<Tournament, 'sittings'>, id: number): boolean =>
  sittings.some(
    ({ bye, pairings }) => bye === id || pairings.some(({ sides }) => sides.flat().includes(id)),
  );

export const withMembers = (
  tournament: Tournament,
  change: (member: Member) => Member,
): Tournament => ({
  ...tournament,
  entrants: tournament.entrants.map((one) => ({ ...one, members: one.members.map(change) })),
});

export const withPairings = (
  tournament: Tournament,
  change: (pairing: Pairing, ref: PairingRef) => Pairing,
): Tournament => ({
  ...tournament,
  sittings: tournament.sittings.map((one, sitting) => ({
    ...one,
    pairings: one.pairings.map((pairing, table) => change(pairing, { sitting, table })),
  })),
});

/** The index of a sitting, and that of a pairing within it. */
export interface PairingRef {
  readonly sitting: number;
  readonly table: number;
}
