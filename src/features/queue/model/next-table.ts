import { createHash } from 'node:crypto';
import { MINUTE_MS } from '../../../base/clock.ts';
import { range } from '../../../base/list.ts';
import { fewestSeats } from '../../../engine/index.ts';
import type { Person, Table } from '../../../table/model/index.ts';
import {
  isHuman,
  latestDiscordTime,
  newLobby,
  seatOf,
  setUp,
  TURN_MS,
  upkeep,
  withSeat,
} from '../../../table/model/index.ts';
import { followerFor, queueAt, takesQueue, withQueue } from './queue.ts';
import { type Below, nextSeating, type Seating } from './rotation.ts';

const READY_MS = MINUTE_MS;

interface Randomness {
  readonly below: Below;
  /** For the next table's shuffle. */
  readonly secret: string;
}

/** The seats, in order of play. Computers take only seats that no person wants. */
function seatsFor({ sides }: Seating, { setup, seats }: Table): (Person | null)[] {
  if (setup.rules.teams) return [0, 1].flatMap((nth) => sides.map((side) => side[nth] ?? null));
  const people = sides.flat();
  const hadComputers = seats.filter((seat) => !isHuman(seat) && !seat.forgotten).length;
  const count = Math.max(
    fewestSeats(setup.rules),
    Math.min(seats.length, people.length + hadComputers),
  );
  return range(count).map((seat) => people[seat] ?? null);
}

/** Those who keep their seats count as ready, unless they timed out, get a new partner or play slowly. */
function readyAlready({ sides, called }: Seating, ended: Table): Person[] {
  if (ended.match && ended.setup.pace === 'slow') return [];
  return sides
    .filter((side) => !side.some((person) => called.includes(person)))
    .flat()
    .filter(({ id }) => seatOf(ended, id)?.timeouts === 0);
}

function booked(seating: Seating, ended: Table, secret: string, now: number): Table | null {
  const { scopeId, channelId, parentId, locale, setup: preferences } = ended;
  const people = seatsFor(seating, ended);
  const setup = setUp(preferences, people.length);
  const [host] = seating.called;
  if (!setup.ok || !host) return null;
  const lobby = newLobby(
    {
      scopeId,
      id: createHash('sha256').update(ended.id).digest('hex').slice(0, 16),
      openedAfter: latestDiscordTime(ended),
      channelId,
      parentId,
      locale,
      host,
      preferences,
      guests: people.map((person, seat) => ({ person, team: seat % 2 === 0 ? 0 : 1 })),
      booking: { readyMs: preferences.pace === 'slow' ? TURN_MS.slow : READY_MS, absent: 'ends' },
      followers: [followerFor(channelId, seating.queue)],
    },
    setup.value,
    secret,
  );
  if (!lobby.ok) return null;
  const paired = seating.paired.reduce(
    (table, { id }) => withSeat(table, id, { paired: true }),
    lobby.value,
  );
  const seated = readyAlready(seating, ended).reduce(
    (table, { id }) => withSeat(table, id, { showedUp: true, presumed: true }),
    paired,
  );
  return upkeep(lobby.value, seated, now);
}

/**
 * The table that an ended table's queue goes on with, or null if the queue is over. That is a new
 * one, unless the channel has an `occupant` by now: then those who waited wait for that. Nobody
 * is called who is `playing` at another table.
 */
export function nextTable(
  ended: Table,
  occupant: Table | null,
  { below, secret }: Randomness,
  now: number,
  playing: readonly string[] = [],
): Table | null {
  const queue = queueAt(ended);
  const seating = queue && nextSeating(queue, ended, below, playing);
  if (!seating) return null;
  if (!occupant) return booked(seating, ended, secret, now);
  return takesQueue(occupant) ? withQueue(occupant, { line: queue.line }) : null;
}
