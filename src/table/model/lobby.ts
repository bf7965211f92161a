import { at } from '../../base/list.ts';
import { ok, type Result, refuse } from '../../base/result.ts';
import { freeCharacter, type Level } from '../../computer/index.ts';
import type { Rules, RulesRefusal } from '../../engine/index.ts';
import { handSize, mostSeats, playedRules, resolveRules, startMatch } from '../../engine/index.ts';
import type { Refusal, Transition } from './refusal.ts';
import {
  awaitedAt,
  type ComputerSeat,
  type HumanSeat,
  humansAt,
  isHuman,
  type Person,
  type Seat,
  type Seated,
  type Setup,
  SHOWED_UP,
  seatOf,
  type Table,
  type Team,
  withSeat,
} from './table.ts';
import { showMatch } from './turns.ts';

/** A computer that has a name of its own among these seats. */
function computerBeside(seats: readonly Seat[], ticket: number, level: Level): ComputerSeat {
  const taken = seats.map((seat) => (isHuman(seat) ? undefined : seat.character));
  return { ticket, person: null, character: freeCharacter(level, taken) };
}

/** A lobby's seats, with the computers named afresh to suit another level. */
function renamedFor(level: Level, seats: readonly Seat[]): Seat[] {
  const renamed: Seat[] = [];
  for (const seat of seats)
    renamed.push(isHuman(seat) ? seat : computerBeside(renamed, seat.ticket, level));
  return renamed;
}

/** As many as the host's menu has room for. */
const REMOVED_KEPT = 10;

/** A setup as players choose it, before its rules are resolved. */
export type Preferences = Omit<Setup, 'rules'>;

/** Refuses too many seats. It allows too few, since more players can still join. */
function roomFor(rules: Rules, seats: number): RulesRefusal | undefined {
  const size = handSize(rules, seats);
  return size.ok || seats <= mostSeats(rules) ? undefined : size.refusal;
}

export function setUp(preferences: Preferences, seats: number): Result<Setup, Refusal> {
  if (preferences.house.minutes && preferences.pace === 'slow')
    return refuse({ reason: 'minutes-on-slow-clock' });
  const rules = resolveRules(preferences.preset, preferences.house, seats);
  if (!rules.ok) return rules;
  const refusal = roomFor(rules.value, seats);
  const { preset, house, pace, level, byInvitation, counting } = preferences;
  const rest = {
    level,
    ...(byInvitation && { byInvitation }),
    ...(counting !== undefined && { counting }),
  };
  return refusal
    ? refuse(refusal)
    : ok({ preset, house, pace, ...rest, rules: playedRules(preferences, seats) });
}

const membersOf = (table: Seated, team: Team): Seat[] =>
  humansAt(table).filter((seat) => seat.team === team);

/** The teammate with whom someone has agreed to play. */
export function partnerOf(table: Seated, userId: string): HumanSeat | undefined {
  const own = seatOf(table, userId);
  return humansAt(table).find(
    (seat) => seat !== own && seat.paired && own?.paired && seat.team === own.team,
  );
}

/** Seats a person, or a computer. */
export function takeSeat(table: Table, person: Person | null): Result<Table, Refusal> {
  const refusal = roomFor(table.setup.rules, table.seats.length + 1);
  if (refusal) return refuse(refusal);
  const ticket = table.ticketsIssued;
  const team = membersOf(table, 1).length < membersOf(table, 0).length ? 1 : 0;
  const seat: Seat = person
    ? { ticket, person, team, presence: 'here', timeouts: 0, showedUp: true }
    : computerBeside(table.seats, ticket, table.setup.level);
  return ok({ ...table, seats: [...table.seats, seat], ticketsIssued: ticket + 1 });
}

/** The two teams as they stand. Computers fill whichever is short. */
export function teamsOf(table: Seated): [Seat[], Seat[]] {
  const teams: [Seat[], Seat[]] = [membersOf(table, 0), membersOf(table, 1)];
  for (const computer of table.seats.filter((seat) => !isHuman(seat))) {
    teams[teams[1].length < teams[0].length ? 1 : 0].push(computer);
  }
  return teams;
}

/** Allows a change only before the deal, and only where the seats are not fixed by a booking. */
export const inOpenLobby =
  (change: Transition): Transition =>
  (table, now) => {
    if (table.match) return refuse({ reason: 'already-dealt' });
    return table.booking ? refuse({ reason: 'fixed-seats' }) : change(table, now);
  };

export const asHost = (userId: string, change: Transition): Transition =>
  inOpenLobby((table, now) =>
    table.hostId === userId
      ? change(table, now)
      : refuse({ reason: 'not-host', hostId: table.hostId }),
  );

export const addComputer = (userId: string): Transition =>
  asHost(userId, (table) => takeSeat(table, null));

/** Someone who had joined cannot join again, until the host lets them. */
export const removeSeat = (userId: string, ticket: number): Transition =>
  asHost(userId, (table) => {
    const seat = table.seats.find((one) => one.ticket === ticket && one.person?.id !== userId);
    if (!seat) return refuse({ reason: 'seat-gone' });
    const seats = table.seats.filter((other) => other !== seat);
    if (!isHuman(seat) || !seat.showedUp) return ok({ ...table, seats });
    const removed = [...(table.removed ?? []), { ticket, person: seat.person }];
    return ok({ ...table, seats, removed: removed.slice(-REMOVED_KEPT) });
  });

export const readmit = (userId: string, ticket: number): Transition =>
  asHost(userId, (table) =>
    ok({ ...table, removed: table.removed?.filter((one) => one.ticket !== ticket) }),
  );

/** Changes the setup and, if a number is given, how many computers there are. */
export const reconfigure = (
  userId: string,
  revise: (preferences: Preferences) => Preferences,
  computers?: number,
): Transition =>
  asHost(userId, (table) => {
    const seats = computers === undefined ? table.seats : humansAt(table);
    const setup = setUp(revise(table.setup), seats.length + (computers ?? 0));
    if (!setup.ok) return setup;
    const { level } = setup.value;
    const named = level === table.setup.level ? seats : renamedFor(level, seats);
    return seatAll(
      { ...table, seats: named, setup: setup.value },
      Array<null>(computers ?? 0).fill(null),
    );
  });

export function seatAll(table: Table, people: readonly (Person | null)[]): Result<Table, Refusal> {
  return people.reduce<Result<Table, Refusal>>(
    (seated, person) => (seated.ok ? takeSeat(seated.value, person) : seated),
    ok(table),
  );
}

export const switchTeam = (userId: string): Transition =>
  inOpenLobby((table) => {
    const seat = seatOf(table, userId);
    if (!seat) return refuse({ reason: 'not-seated' });
    if (!table.setup.rules.teams) return refuse({ reason: 'no-teams' });
    return ok(
      withSeat(table, userId, { team: seat.team === 0 ? 1 : 0, paired: undefined, ...SHOWED_UP }),
    );
  });

/** `below` gives a random whole number under its bound. */
export const shuffleTeams = (userId: string, below: (bound: number) => number): Transition =>
  asHost(userId, (table) => {
    if (!table.setup.rules.teams) return refuse({ reason: 'no-teams' });
    if (humansAt(table).some(({ person }) => partnerOf(table, person.id)))
      return refuse({ reason: 'has-partner' });
    const vacancies: Team[] = [0, 0, 1, 1];
    const seats = table.seats.map((seat) =>
      isHuman(seat) ? { ...seat, team: at(vacancies.splice(below(vacancies.length), 1), 0) } : seat,
    );
    return ok({ ...table, seats });
  });

/** Partners sit opposite. */
function seatingOf(table: Pick<Table, 'seats' | 'setup'>): readonly Seat[] | undefined {
  if (!table.setup.rules.teams) return table.seats;
  const [first, second] = teamsOf(table);
  if (first.length !== second.length) return undefined;
  return first.flatMap((seat, index) => [seat, at(second, index)]);
}

/** Starts the match with these seats in this order. Missing seats mean that the teams are uneven. */
export function dealTo(
  table: Table,
  seats: readonly Seat[] | undefined,
  cut = '',
): Result<Table, Refusal> {
  // Which house rules are dead depends on how many have sat down.
  const rules = playedRules(table.setup, table.seats.length);
  const size = handSize(rules, table.seats.length);
  if (!size.ok) return size;
  if (!seats) return refuse({ reason: 'uneven-teams' });
  const seed = { secret: table.secret, order: seats.map((seat) => seat.ticket), cut };
  const seated = { ...table, setup: { ...table.setup, rules }, seats, autoMoves: [] };
  return ok(showMatch(seated, startMatch(rules, seed)));
}

/** Why a lobby cannot deal as it stands, if it cannot. */
export function obstacleToDeal(
  table: Pick<Table, 'seats' | 'setup' | 'step'>,
): Refusal | undefined {
  if (awaitedAt(table).length > 0) return { reason: 'not-accepted' };
  const size = handSize(playedRules(table.setup, table.seats.length), table.seats.length);
  if (!size.ok) return size.refusal;
  return seatingOf(table) ? undefined : { reason: 'uneven-teams' };
}

/** Deals to those who have agreed, whether or not the host is there. */
export function dealAgreed(table: Table, cut = ''): Result<Table, Refusal> {
  const obstacle = obstacleToDeal(table);
  return obstacle ? refuse(obstacle) : dealTo(table, seatingOf(table), cut);
}

export const deal = (userId: string, cut = ''): Transition =>
  asHost(userId, (table, now) =>
    dealAgreed(withSeat(table, userId, { ...SHOWED_UP, agreedAt: now }), cut),
  );
