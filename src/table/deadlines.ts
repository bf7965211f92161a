import { LRUCache } from 'lru-cache';
import type { Clock } from '../base/clock.ts';
import { at } from '../base/list.ts';
import type { Outage } from '../base/outages.ts';
import { chooseInStyle, type Thinker } from '../computer/index.ts';
import { seatView } from '../engine/index.ts';
import { awaitedAt, type HumanSeat, seatOf, type Table, type TableRef } from './model/table.ts';
import { type Circumstances, styleToMove, type Thought, tick } from './model/tick.ts';
import { wakeAt } from './model/timers.ts';
import type { Tables } from './tables.ts';

interface DeadlinesOptions {
  readonly tables: Tables;
  readonly thinker: Thinker;
  readonly clock: Clock;
  readonly outagesOf: (scopeId: string) => Promise<Outage[]>;
  /** When a player could first see the table's present step, or null if they cannot yet. */
  readonly shownAt: (table: Table, userId: string) => Promise<number | null>;
  /** Whether the message that asks for a held seat has been posted. */
  readonly wasAsked: (table: Table, seat: HumanSeat) => Promise<boolean>;
  /** A seat has been freed because that message was never posted. */
  readonly onUnasked: (table: Table, seat: HumanSeat) => Promise<void>;
  /** Must not wait for Discord, or slow uploads would hold up other tables' deadlines. */
  readonly onChange: (table: Table) => void;
}

/** Makes the runner of a table's deadline: a computer's move, a reminder, a timeout or its removal. */
export function deadlineRunner(options: DeadlinesOptions): (ref: TableRef) => Promise<void> {
  const { tables, thinker, clock, outagesOf, shownAt, wasAsked, onUnasked, onChange } = options;
  const thoughts = new LRUCache<string, Promise<Thought>>({ max: 2000 });

  function think(table: Table): Promise<Thought> | undefined {
    const { id, step, match, timer } = table;
    if (!match || timer?.wait !== 'computer') return undefined;
    const { rules, round } = match;
    const position = `${id}:${step}`;
    const known = thoughts.get(position);
    if (known) return known;
    const view = seatView(rules, round, round.turn);
    const choosing = chooseInStyle(thinker, view, styleToMove(table, round.turn));
    const thought = choosing.then((move) => ({ step, move }));
    thoughts.set(position, thought);
    return thought;
  }

  async function unaskedAt(table: Table): Promise<number[]> {
    const awaited = awaitedAt(table);
    const asked = await Promise.all(awaited.map((seat) => wasAsked(table, seat)));
    return awaited.flatMap(({ ticket }, index) => (asked[index] ? [] : ticket));
  }

  async function circumstancesOf(table: Table): Promise<Circumstances> {
    const { scopeId, edition, timer, match, seats } = table;
    const thinking = think(table);
    if (thinking) return { edition, outages: [], thought: await thinking };
    if (timer?.wait === 'ready' && !table.booking)
      return { edition, outages: await outagesOf(scopeId), unasked: await unaskedAt(table) };
    const onTurn = match && timer?.wait === 'turn' && at(seats, match.round.turn).person;
    const player = timer?.wait === 'ready' ? awaitedAt(table)[0]?.person : onTurn;
    const showing = player ? shownAt(table, player.id) : undefined;
    const [outages, shown] = await Promise.all([outagesOf(scopeId), showing]);
    return { edition, outages, shownAt: shown };
  }

  // Thinking starts with the turn and is over before the move is due, so it adds no delay.
  tables.watch((table, before) => before && void think(table));

  return async (ref) => {
    const table = await tables.load(ref);
    const isDue = table !== null && clock.now() >= wakeAt(table);
    if (isDue && table.ended) return tables.removeEnded(ref, table.ended.at);
    const circumstances = isDue ? await circumstancesOf(table) : null;
    const changed = await tables.wake(ref, circumstances && tick(circumstances));
    if (!table || !changed) return;
    onChange(changed);
    for (const seat of awaitedAt(table)) {
      if (circumstances?.unasked?.includes(seat.ticket) && !seatOf(changed, seat.person.id))
        await onUnasked(table, seat);
    }
  };
}
