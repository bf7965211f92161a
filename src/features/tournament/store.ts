import { SECOND_MS } from '../../base/clock.ts';
import { partitionOf } from '../../base/scope.ts';
import { oweDelivery, removeDelivery } from '../../platform/delivery/store.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { inScope } from '../../platform/store/transaction.ts';
import { takeEnded } from '../../table/store/followers.ts';
import { wakeAt } from './model/opening.ts';
import { successorOf } from './model/schedule.ts';
import {
  MAX_KEPT,
  MAX_LIVE,
  RUN_TOURNAMENT,
  SHOW_TOURNAMENT,
  type TournamentStore,
} from './model/storage.ts';
import { membersOf, peopleOf, type Tournament, type TournamentRef } from './model/tournament.ts';

/** Results are shown together, on the multiples of this, unless a process shows them sooner. */
const SHOW_EVERY_MS = 10 * SECOND_MS;

const keyOf = ({ scopeId, id }: TournamentRef): string => `${scopeId}:tournament:${id}`;
/** By channel, the id of the tournament that has not ended. */
const liveKey = (scopeId: string): string => `${scopeId}:tournaments-live`;
const finishedIndex = (scopeId: string): string => `${scopeId}:tournaments`;
const userIndex = (scopeId: string, userId: string): string => `${scopeId}:tournaments:${userId}`;

const jobOf = (kind: string, { scopeId, id }: TournamentRef): Job => ({ kind, scopeId, id });

const parse = (text: string | null | undefined): Tournament | null => JSON.parse(text ?? 'null');

const readLive = async (tx: Transaction, scopeId: string): Promise<Record<string, string>> =>
  JSON.parse((await tx.get(liveKey(scopeId))) ?? '{}');

async function setLive(
  tx: Transaction,
  { scopeId, channelId }: Tournament,
  id?: string,
): Promise<void> {
  const text = JSON.stringify({ ...(await readLive(tx, scopeId)), [channelId]: id });
  if (text === '{}') tx.delete(liveKey(scopeId));
  else tx.put(liveKey(scopeId), text);
}

function userIdsOf(tournament: Tournament | null): string[] {
  if (!tournament) return [];
  const entered = peopleOf(membersOf(tournament)).map(({ id }) => id);
  return [tournament.organiserId, ...tournament.barred, ...entered].filter(Boolean);
}

function reindex(
  tx: Transaction,
  ref: TournamentRef,
  before: Tournament | null,
  after: Tournament | null,
): void {
  const [was, is] = [userIdsOf(before), userIdsOf(after)];
  for (const id of was) if (!is.includes(id)) tx.unrank(userIndex(ref.scopeId, id), ref.id);
  for (const id of is) if (!was.includes(id)) tx.rank(userIndex(ref.scopeId, id), ref.id, 0);
}

function remove(tx: Transaction, tournament: Tournament): void {
  tx.delete(keyOf(tournament));
  tx.unrank(finishedIndex(tournament.scopeId), tournament.id);
  reindex(tx, tournament, tournament, null);
}

function scheduleRun(tx: Transaction, ref: TournamentRef, tournament: Tournament | null): void {
  const dueAt = tournament && wakeAt(tournament);
  if (dueAt === null) removeJob(tx, jobOf(RUN_TOURNAMENT, ref));
  else scheduleJob(tx, jobOf(RUN_TOURNAMENT, ref), dueAt);
}

async function add(tx: Transaction, tournament: Tournament, now: number): Promise<void> {
  tx.put(keyOf(tournament), JSON.stringify(tournament));
  reindex(tx, tournament, null, tournament);
  scheduleRun(tx, tournament, tournament);
  oweDelivery(tx, jobOf(SHOW_TOURNAMENT, tournament), tournament.edition, now);
  await setLive(tx, tournament, tournament.id);
}

async function save(
  tx: Transaction,
  before: Tournament,
  after: Tournament,
  now: number,
): Promise<void> {
  const { scopeId, id, ended, phase } = after;
  const show = jobOf(SHOW_TOURNAMENT, after);
  tx.put(keyOf(after), JSON.stringify(after));
  reindex(tx, after, before, after);
  if (phase === 'archived') {
    removeDelivery(tx, show);
    if (ended?.cancelled) remove(tx, after);
    return;
  }
  oweDelivery(tx, show, after.edition, now);
  scheduleJob(tx, show, (Math.floor(now / SHOW_EVERY_MS) + 1) * SHOW_EVERY_MS);
  if (!ended || before.ended) return;
  if (!ended.cancelled) tx.rank(finishedIndex(scopeId), id, ended.at);
  const successor = successorOf(after);
  await (successor ? add(tx, successor, now) : setLive(tx, after));
}

async function update(
  tx: Transaction,
  ref: TournamentRef,
  now: number,
  decide: (tournament: Tournament) => Tournament,
): Promise<Tournament | null> {
  const before = parse(await tx.get(keyOf(ref)));
  const after = before && decide(before);
  if (before && after && after !== before) await save(tx, before, after, now);
  scheduleRun(tx, ref, after);
  return after;
}

export function tournamentStore(database: Database): TournamentStore {
  const within = <T>(scopeId: string, work: (tx: Transaction) => Promise<T>): Promise<T> =>
    inScope(database, scopeId, work);
  async function loadAll(
    tx: Transaction,
    scopeId: string,
    ids: readonly string[],
  ): Promise<Tournament[]> {
    const texts = await tx.getMany(ids.map((id) => keyOf({ scopeId, id })));
    return texts.flatMap((text) => parse(text) ?? []);
  }
  async function listed(
    scopeId: string,
    index: string,
    offset: number,
    limit: number,
  ): Promise<string[]> {
    const options = { offset, limit, descending: true };
    return (await database.range(partitionOf(scopeId), index, options)).map(({ member }) => member);
  }

  return {
    create: (tournament, now) =>
      within(tournament.scopeId, async (tx) => {
        const { scopeId, id, channelId } = tournament;
        const live = await readLive(tx, scopeId);
        const [standing] = await loadAll(tx, scopeId, [id, live[channelId] ?? id]);
        if (standing) return standing;
        if (Object.keys(live).length >= MAX_LIVE) return null;
        await add(tx, tournament, now);
        return tournament;
      }),

    load: (ref) => within(ref.scopeId, async (tx) => parse(await tx.get(keyOf(ref)))),

    update: (ref, now, decide) => within(ref.scopeId, (tx) => update(tx, ref, now, decide)),

    takeTable: (job, now, decide) =>
      within(job.scopeId, async (tx) => {
        const ended = await takeEnded(tx, job);
        if (!ended) return null;
        const ref = { scopeId: job.scopeId, id: ended.followerId };
        return update(tx, ref, now, (tournament) => decide(tournament, ended.table));
      }),

    live: (scopeId) =>
      within(scopeId, async (tx) =>
        loadAll(tx, scopeId, Object.values(await readLive(tx, scopeId))),
      ),

    idsOf: (scopeId, userId) => listed(scopeId, userIndex(scopeId, userId), 0, 10 * MAX_KEPT),

    async finished(scopeId, offset, limit) {
      const ids = await listed(scopeId, finishedIndex(scopeId), offset, limit);
      return within(scopeId, (tx) => loadAll(tx, scopeId, ids));
    },

    countFinished: (scopeId) => database.count(partitionOf(scopeId), finishedIndex(scopeId)),

    async prune(scopeId) {
      const ids = await listed(scopeId, finishedIndex(scopeId), MAX_KEPT, MAX_LIVE);
      await within(scopeId, async (tx) => {
        for (const old of await loadAll(tx, scopeId, ids)) remove(tx, old);
      });
    },
  };
}
