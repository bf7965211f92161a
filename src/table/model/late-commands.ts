import { refuse } from '../../base/result.ts';
import type { Transition } from './refusal.ts';
import type { Table } from './table.ts';
import { TURN_MS } from './timers.ts';

// A typed command names no table and no position, and may arrive minutes late. Every time in this
// file is by Discord's clock, read from interaction ids: the host's clock may differ from it.

/** When Discord made an id, in milliseconds since its own epoch. */
export const discordTimeOf = (id: string): number => Number(BigInt(id) >> 22n);

const latestRequestAt = ({ openedAfter = 0, handled }: Table): number =>
  Math.max(openedAfter, ...handled.map(discordTimeOf));

/** The latest time that is known to have passed at a table. */
export const latestDiscordTime = (table: Table): number =>
  Math.max(latestRequestAt(table), table.stepAfter ?? 0);

/** Notes when a new position began. A timeout has no id, but comes a whole turn after the last. */
export function noteStep(before: Table, table: Table): Table {
  if (table.step === before.step) return table;
  const isRequested = table.handled.at(-1) !== before.handled.at(-1);
  const waitedMs = table.timedOut === null ? 0 : TURN_MS[table.setup.pace];
  const byClock = isRequested ? 0 : (before.stepAfter ?? 0) + waitedMs;
  return { ...table, stepAfter: Math.max(latestRequestAt(table), byClock) };
}

/** Refuses to change a table, or to move in a position, that began after the command was typed. */
export const ifTypedInTime =
  (commandId: string, transition: Transition): Transition =>
  (table, now) => {
    const changed = transition(table, now);
    if (!changed.ok || changed.value === table) return changed;
    const isMove = changed.value.step !== table.step;
    const began = Math.max(table.openedAfter ?? 0, isMove ? (table.stepAfter ?? 0) : 0);
    return discordTimeOf(commandId) < began ? refuse({ reason: 'late-command' }) : changed;
  };
