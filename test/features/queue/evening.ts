import type { QueueChange } from '../../../src/features/queue/model/calls.ts';
import { nextTable } from '../../../src/features/queue/model/next-table.ts';
import { queueAt, withQueue } from '../../../src/features/queue/model/queue.ts';
import { accept } from '../../../src/table/model/held-seats.ts';
import { fetchHand } from '../../../src/table/model/presence.ts';
import { awaitedAt, humansAt, type Table } from '../../../src/table/model/table.ts';
import { dice } from '../../support/games.ts';
import { dealt, type Plan } from '../../table/model/sitting.ts';

/** One channel's tables, one after another, with no store and no Discord. */
export function evening({ seed = 1, ...plan }: Plan = {}) {
  const sitting = dealt({ house: { hand: 2, target: 0, rounds: 1 }, seed, ...plan });
  const random = dice(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const queue = () => queueAt(sitting.table) ?? { line: [] };
  const awaited = () => awaitedAt(sitting.table).map(({ person }) => person.id);
  return {
    sitting,
    queue,
    awaited,
    seated: () => humansAt(sitting.table).map(({ person }) => person.id),
    line: () => queue().line.map(({ people }) => people.map(({ id }) => id).join('+')),

    /** Gives the reason if it is refused. */
    change(change: QueueChange) {
      const changed = change(queue(), sitting.table);
      if (changed.ok) sitting.table = withQueue(sitting.table, changed.value);
      return changed.ok ? undefined : changed.refusal.reason;
    },

    /** Everyone gets ready, the match is played, and its winners are given. */
    play() {
      sitting.do(...awaited().map(accept));
      sitting.do(
        ...humansAt(sitting.table)
          .filter((seat) => !seat.showedUp)
          .map(({ person }) => fetchHand(person.id)),
      );
      sitting.playUntil(() => sitting.table.ended);
      const { results } = sitting;
      return Object.keys(results).filter((name) => results[name] === 'won' && sitting.seat(name));
    },

    /** False if the line is over. */
    seatNext(occupant: Table | null = null) {
      const secret = `${below(1e9)}`.padStart(64, '0');
      const next = nextTable(sitting.table, occupant, { below, secret }, sitting.now);
      if (next) sitting.table = next;
      return next !== null;
    },
  };
}
