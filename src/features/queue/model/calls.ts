import { ok, type Result, refuse } from '../../../base/result.ts';
import { type Person, seatOf, type Table } from '../../../table/model/index.ts';
import { includes, lineWithout, type Queue, takesQueue } from './queue.ts';

// Joining a line, pairing up in it, and leaving it.

/** Nobody can call next in a line this long. Those who lose a match still join it. */
export const MAX_PLACES = 16;

export type QueueRefusal =
  | 'no-table'
  | 'no-queue-here'
  | 'seated'
  | 'removed'
  | 'line-full'
  | 'no-pairs'
  | 'own-partner'
  | 'partner-seated'
  | 'already-paired'
  | 'not-asked'
  | 'not-in-line';

/** A change returns the queue that it was given if there is nothing to do. */
export type QueueChange = (queue: Queue, table: Table) => Result<Queue, { reason: QueueRefusal }>;

/** Why this person cannot wait for this table, if so. */
function objectionTo(userId: string, table: Table): QueueRefusal | undefined {
  if (!takesQueue(table)) return 'no-queue-here';
  if (seatOf(table, userId)) return 'seated';
  return table.removed?.some((one) => one.person.id === userId) ? 'removed' : undefined;
}

export const callNext =
  (person: Person): QueueChange =>
  (queue, table) => {
    const reason = objectionTo(person.id, table);
    if (reason) return refuse({ reason });
    if (queue.line.some((entry) => includes(entry, person.id))) return ok(queue);
    if (queue.line.length >= MAX_PLACES) return refuse({ reason: 'line-full' });
    return ok({ ...queue, line: [...queue.line, { people: [person] }] });
  };

const isPaired = ({ line }: Queue, userId: string): boolean =>
  line.some((entry) => entry.people.length > 1 && includes(entry, userId));

/** The caller takes a place at once, and waits there alone until the partner accepts. */
export const callNextWith =
  (person: Person, partnerId: string): QueueChange =>
  (queue, table) => {
    const called = callNext(person)(queue, table);
    if (!called.ok) return called;
    if (!table.setup.rules.teams) return refuse({ reason: 'no-pairs' });
    if (partnerId === person.id) return refuse({ reason: 'own-partner' });
    if (seatOf(table, partnerId)) return refuse({ reason: 'partner-seated' });
    if (isPaired(queue, person.id) || isPaired(queue, partnerId))
      return refuse({ reason: 'already-paired' });
    const line = called.value.line.map((entry) =>
      includes(entry, person.id) ? { ...entry, asked: partnerId } : entry,
    );
    return ok({ ...queue, line });
  };

/** The partner joins the caller's place, and gives up any of their own. */
export const acceptPartner =
  (person: Person, callerId: string): QueueChange =>
  (queue, table) => {
    const caller = queue.line.find((entry) => includes(entry, callerId));
    if (caller && includes(caller, person.id)) return ok(queue);
    const reason = caller?.asked === person.id ? objectionTo(person.id, table) : 'not-asked';
    if (reason) return refuse({ reason });
    if (isPaired(queue, person.id)) return refuse({ reason: 'already-paired' });
    const line = lineWithout(queue.line, [person.id]).map((entry) =>
      includes(entry, callerId)
        ? { people: [...entry.people, person], agreed: true as const }
        : entry,
    );
    return ok({ ...queue, line });
  };

export const declinePartner =
  (userId: string, callerId: string): QueueChange =>
  (queue) => {
    const caller = queue.line.find((entry) => includes(entry, callerId) && entry.asked === userId);
    if (!caller) return refuse({ reason: 'not-asked' });
    const line = queue.line.map((entry) => (entry === caller ? { people: entry.people } : entry));
    return ok({ ...queue, line });
  };

export const leaveLine =
  (userId: string): QueueChange =>
  (queue) =>
    queue.line.some((entry) => includes(entry, userId))
      ? ok({ ...queue, line: lineWithout(queue.line, [userId]) })
      : refuse({ reason: 'not-in-line' });

const without = (ids: readonly string[] | undefined, userId: string): string[] | undefined =>
  ids?.filter((id) => id !== userId);

/** Says whether a player at the table wants another match. One who is not at it leaves the line. */
export const playOn =
  (userId: string, wantsMore: boolean): QueueChange =>
  (queue, table) => {
    if (!seatOf(table, userId))
      return wantsMore ? refuse({ reason: 'not-in-line' }) : leaveLine(userId)(queue, table);
    const others = without(queue.leaving, userId) ?? [];
    return ok({ ...queue, leaving: wantsMore ? others : [...others, userId] });
  };

/** Removes every trace of a person. */
export const forget =
  (userId: string): QueueChange =>
  ({ line, run, leaving, rose, byLot, passedOver }) =>
    ok({
      line: lineWithout(line, [userId]),
      run: run?.userIds.includes(userId) ? undefined : run,
      leaving: without(leaving, userId),
      rose: without(rose, userId),
      byLot: without(byLot, userId),
      passedOver: without(passedOver, userId),
    });

/** A voided match no longer counts in the run. Nobody's seat or place changes. */
export const voidMatch =
  (matchId: string): QueueChange =>
  (queue) => {
    const { run } = queue;
    if (!run?.matchIds.includes(matchId)) return ok(queue);
    const matchIds = run.matchIds.filter((id) => id !== matchId);
    return ok({ ...queue, run: matchIds.length > 0 ? { ...run, matchIds } : undefined });
  };
