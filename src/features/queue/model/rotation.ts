import { at } from '../../../base/list.ts';
import { fewestSeats, sidesOf } from '../../../engine/index.ts';
import type { Finished, Person, Table } from '../../../table/model/index.ts';
import { finishedAt, hasLeft, isAbsent, seatOf } from '../../../table/model/index.ts';
import type { Entry, Queue, Run } from './queue.ts';

// Who keeps a seat when a table ends, and who takes the others.

/** After so many wins in a row the winners give up their seats. */
export const LONGEST_RUN = 3;

/** A random whole number under the bound. */
export type Below = (bound: number) => number;

/** The people who want to play on, once a table has ended. */
interface Continuing {
  /** Those who keep their seats, by side. */
  readonly staying: readonly (readonly Person[])[];
  /** Those who go to the back of the line, in this order. */
  readonly requeued: readonly Entry[];
  readonly run?: Run;
  readonly rose?: readonly string[];
}

export interface Seating {
  /** The people on each side. A side can be short, or empty. */
  readonly sides: readonly (readonly Person[])[];
  /** Those who were called from the line. */
  readonly called: readonly Person[];
  /** Those who sit with the partner whom they chose. */
  readonly paired: readonly Person[];
  readonly queue: Queue;
}

const idsOf = (people: readonly Person[]): string[] => people.map(({ id }) => id);

function shuffled<T>(items: readonly T[], below: Below): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(below(rest.length), 1));
}

function afterMatch(
  queue: Queue,
  { id, players, setup }: Finished,
  ended: Table,
  below: Below,
): Continuing {
  const sides = sidesOf(setup.rules, players.length).map((seats) => {
    const stayed = seats
      .filter((seat) => !hasLeft(at(ended.seats, seat)))
      .map((seat) => at(players, seat))
      .filter(({ absent }) => !absent);
    const hasWon = stayed.some(({ standing }) => standing?.result === 'won');
    // Whoever resigned goes to the back like any loser, but does not stay on with a winning partner.
    const resigned = seats.map((seat) => at(players, seat)).filter((player) => player.resigned);
    const here = hasWon ? stayed : [...stayed, ...resigned];
    return {
      people: here.flatMap(({ person }) =>
        person && !queue.leaving?.includes(person.id) ? person : [],
      ),
      place: here[0]?.standing?.place ?? players.length,
      hasWon,
    };
  });
  const [winner, ...joint] = sides.filter(({ hasWon }) => hasWon);
  const holders = winner && joint.length === 0 ? winner.people : [];
  const requeued = shuffled(sides, below)
    .filter(({ people }) => people.length > 0 && people !== holders)
    .sort((a, b) => a.place - b.place)
    .map(({ people }) => ({ people }));
  if (holders.length === 0) return { staying: [], requeued };

  const userIds = idsOf(holders);
  const goesOn = userIds.every((userId) => queue.run?.userIds.includes(userId));
  const matchIds = [...((goesOn && queue.run?.matchIds) || []), id];
  return matchIds.length < LONGEST_RUN
    ? { staying: [holders], requeued, run: { userIds, matchIds } }
    : { staying: [], requeued: [...requeued, { people: holders }], rose: userIds };
}

/** Nothing was dealt: those who were ready keep their seats, and the rest are dropped. */
function afterNoDeal({ run, leaving }: Queue, { seats, setup }: Table): Continuing {
  const ready = (numbers: readonly number[]): Person[] =>
    numbers
      .map((number) => at(seats, number))
      .flatMap((seat) => (isAbsent(seat) ? [] : (seat.person ?? [])))
      .filter(({ id }) => !leaving?.includes(id));
  const staying = sidesOf(setup.rules, seats.length).map(ready);
  const isWhole = run?.userIds.every((id) => idsOf(staying.flat()).includes(id));
  return {
    staying: staying.filter((side) => side.length > 0),
    requeued: [],
    run: isWhole ? run : undefined,
  };
}

/** Whether these are two who chose each other at this table, or in the line that led to it. */
const haveAgreed = (table: Table, people: readonly Person[]): boolean =>
  people.length === 2 && people.every(({ id }) => seatOf(table, id)?.paired);

/** Fills the sides from the front of the line. Those who are `playing` elsewhere keep their places. */
function fill(
  waiting: readonly Entry[],
  { staying, requeued: leaving, run, rose }: Continuing,
  table: Table,
  below: Below,
  playing: readonly string[],
): Seating {
  const { rules } = table.setup;
  const requeued = leaving.map(
    (entry): Entry => (haveAgreed(table, entry.people) ? { ...entry, agreed: true } : entry),
  );
  // A lobby's game can change after a pair has called next.
  const line = [...waiting, ...requeued].flatMap((entry): Entry[] =>
    rules.teams ? [entry] : entry.people.map((person) => ({ people: [person] })),
  );
  const paired = staying.filter((side) => haveAgreed(table, side)).flat();
  const byLot: string[] = [];
  const passedOver = new Set<string>();
  const isFree = ({ people }: Entry): boolean => !people.some(({ id }) => playing.includes(id));

  function takeFirst(fits: (entry: Entry) => boolean = () => true): readonly Person[] {
    const index = line.findIndex((entry) => fits(entry) && isFree(entry));
    const ahead = line.slice(0, index < 0 ? undefined : index).filter(fits);
    for (const id of idsOf(ahead.flatMap(({ people }) => people)))
      if (playing.includes(id)) passedOver.add(id);
    const [entry] = index < 0 ? [] : line.splice(index, 1);
    if (entry?.agreed) paired.push(...entry.people);
    return entry?.people ?? [];
  }

  /**
   * Takes the first person who waits alone. Failing that, it takes a random member of the last pair
   * in line whose two did not choose each other, which is usually the side that has just lost.
   */
  function partner(): readonly Person[] {
    const alone = takeFirst(({ people }) => people.length === 1);
    const index = line.findLastIndex((entry) => !entry.agreed && isFree(entry));
    if (alone.length > 0 || index < 0) return alone;
    const pair = shuffled(at(line, index).people, below);
    line.splice(index, 1, { people: pair.slice(1) });
    byLot.push(at(pair, 0).id);
    return pair.slice(0, 1);
  }

  const count = rules.teams ? 2 : Math.max(table.seats.length, fewestSeats(rules));
  const firsts = Array.from({ length: count }, (_, side) => staying[side] ?? takeFirst());
  const sides = firsts.map((side) =>
    rules.teams && side.length === 1 ? [...side, ...partner()] : side,
  );
  const called = sides.flat().filter((person) => !staying.flat().includes(person));
  return { sides, called, paired, queue: { line, run, rose, byLot, passedOver: [...passedOver] } };
}

/** Null when the queue is over: nobody waits, a moderator closed the table, or it cannot be shown. */
export function nextSeating(
  queue: Queue,
  ended: Table,
  below: Below,
  playing: readonly string[],
): Seating | null {
  const how = ended.ended?.how;
  if (queue.line.length === 0 || how === 'moderator' || how === 'unreachable') return null;
  const finished = finishedAt(ended);
  const continuing = finished
    ? afterMatch(queue, finished, ended, below)
    : ended.booking
      ? afterNoDeal(queue, ended)
      : { staying: [], requeued: [] };
  return fill(queue.line, continuing, ended, below, playing);
}
