import { z } from 'zod';
import { SECOND_MS } from '../../base/clock.ts';
import { oweDelivery, owePost, type Post, removeDelivery } from '../../platform/delivery/index.ts';
import { type Job, scheduleJob } from '../../platform/jobs/index.ts';
import { type Scoped, StoredDocument, type Transaction } from '../../platform/store/index.ts';
import { readSettings } from '../../table/store/index.ts';
import { championOf } from './model/knockout.ts';
import { inParts, NEWS_KINDS, type News, newsOf } from './model/news.ts';
import { wakeAt } from './model/opening.ts';
import { successorOf } from './model/schedule.ts';
import { belongsInHall } from './model/summary.ts';
import { membersOf, peopleOf, type Tournament, type TournamentRef } from './model/tournament.ts';

// The stored documents and indexes, and the writes that keep them in step with each other.

/** This job ends a phase, or opens the next threads and tables. */
export const RUN_TOURNAMENT = 'run-tournament';
export const SHOW_TOURNAMENT = 'show-tournament';
/** Each of a tournament's tables schedules this job when it ends. */
export const COUNT_TABLE = 'count-tournament-table';
export const POST_NEWS = 'post-tournament-news';
export const POST_CHAMPION = 'post-tournament-champion';

export const showJob = ({ scopeId, id }: TournamentRef): Job => ({
  kind: SHOW_TOURNAMENT,
  scopeId,
  id,
});

/** A change is shown at the next multiple of this time, so that several results share one edit. */
const SHOW_EVERY_MS = 10 * SECOND_MS;

const ids = z.array(z.number());

export const storedTournament = new StoredDocument<TournamentRef, Tournament>({
  name: 'tournament',
  key: ({ id }) => `tournament:${id}`,
  schema: z.object({
    scopeId: z.string(),
    id: z.string(),
    channelId: z.string(),
    plan: z.object({ setup: z.object({ rules: z.object({}) }) }),
    entrants: z.array(z.object({ id: z.number(), members: z.array(z.object({})) })),
    barred: z.array(z.string()),
    sittings: z.array(z.object({ pairings: z.array(z.object({ sides: z.tuple([ids, ids]) })) })),
    phase: z.string(),
    dueAt: z.number(),
    openAt: z.number(),
    threads: z.array(z.string().nullable()),
    edition: z.number(),
  }),
  job: { kind: RUN_TOURNAMENT, id: ({ id }) => id, dueAt: wakeAt },
});

/** The id of each channel's tournament that has not ended. */
const liveIds = new StoredDocument<Scoped, Record<string, string>>({
  name: 'list of live tournaments',
  key: () => 'tournaments-live',
  schema: z.record(z.string(), z.string()),
});

/** The finished tournaments that the hall lists, and the others, by when they ended. */
export const hallIndex = (scopeId: string): string => `${scopeId}:tournaments`;
export const unlistedIndex = (scopeId: string): string => `${scopeId}:tournaments-unlisted`;
/** The tournaments that store anything about a user. */
export const userIndex = (scopeId: string, userId: string): string =>
  `${scopeId}:tournaments:${userId}`;

/** Leaves out any that is missing or damaged. */
export async function readAll(
  tx: Transaction,
  scopeId: string,
  ids: readonly string[],
): Promise<Tournament[]> {
  const refs = ids.map((id) => ({ scopeId, id }));
  return (await storedTournament.readMany(tx, refs)).filter((one) => one !== null);
}

export const readLive = async (tx: Transaction, scopeId: string): Promise<Tournament[]> =>
  readAll(tx, scopeId, Object.values((await liveIds.read(tx, { scopeId })) ?? {}));

/** Without an id, it frees the tournament's channel. */
async function setLive(tx: Transaction, tournament: Tournament, id?: string): Promise<void> {
  const { [tournament.channelId]: _, ...live } = (await liveIds.read(tx, tournament)) ?? {};
  if (id) live[tournament.channelId] = id;
  liveIds.write(tx, tournament, Object.keys(live).length > 0 ? live : null);
}

function userIdsOf(tournament: Tournament | null): string[] {
  if (!tournament) return [];
  const entered = peopleOf(membersOf(tournament)).map(({ id }) => id);
  const seated = tournament.sittings.flatMap(({ pairings }) =>
    pairings.flatMap((pairing) => pairing.seated?.flat() ?? []),
  );
  const ids = [tournament.organiserId, ...tournament.barred, ...entered, ...seated];
  return [...new Set(ids)].filter(Boolean);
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

/** Puts a finished tournament in the index where it now belongs, which a voided match can change. */
export function indexFinished(tx: Transaction, tournament: Tournament): void {
  const { scopeId, id, ended } = tournament;
  if (!ended || ended.cancelled) return;
  const isListed = belongsInHall(tournament);
  tx.rank((isListed ? hallIndex : unlistedIndex)(scopeId), id, ended.at);
  tx.unrank((isListed ? unlistedIndex : hallIndex)(scopeId), id);
}

export function remove(tx: Transaction, tournament: Tournament): void {
  storedTournament.write(tx, tournament, null);
  for (const index of [hallIndex, unlistedIndex])
    tx.unrank(index(tournament.scopeId), tournament.id);
  reindex(tx, tournament, tournament, null);
}

export async function add(tx: Transaction, tournament: Tournament, now: number): Promise<void> {
  const { id, edition } = tournament;
  storedTournament.write(tx, tournament, tournament);
  reindex(tx, tournament, null, tournament);
  oweDelivery(tx, showJob(tournament), edition, now);
  await setLive(tx, tournament, id);
}

const ABOUT = z.object({
  id: z.string(),
  part: z.number(),
  news: z.object({ kind: z.enum(NEWS_KINDS), userIds: z.array(z.string()) }).optional(),
});

/** The id of the tournament that a post is about, and its news if it has any. */
export const aboutOf = ({ about = '' }: Post): z.output<typeof ABOUT> =>
  ABOUT.parse(JSON.parse(about));

function owePosts(tx: Transaction, before: Tournament, after: Tournament, dueAt: number): void {
  const { scopeId, id, edition, channelId, locale } = after;
  const owe = (kind: string, part: number, news?: News): void => {
    const post = { channelId, locale, about: JSON.stringify({ id, part, news }), dueAt };
    owePost(tx, { kind, scopeId, id: `${id}-${edition}-${part}` }, post);
  };
  const news = newsOf(before, after);
  if (news) for (const [part, one] of inParts(news).entries()) owe(POST_NEWS, part, one);
  if (after.phase === 'over' && championOf(after) && !championOf(before)) owe(POST_CHAMPION, 0);
}

/** If a weekly tournament has just ended, the same write adds next week's. */
export async function save(
  tx: Transaction,
  before: Tournament,
  after: Tournament,
  now: number,
): Promise<void> {
  const { ended, phase } = after;
  const show = showJob(after);
  storedTournament.write(tx, after, after);
  reindex(tx, after, before, after);
  indexFinished(tx, after);
  owePosts(tx, before, after, now);
  if (phase === 'archived') {
    removeDelivery(tx, show);
    if (ended?.cancelled) remove(tx, after);
    return;
  }
  oweDelivery(tx, show, after.edition, now);
  scheduleJob(tx, show, (Math.floor(now / SHOW_EVERY_MS) + 1) * SHOW_EVERY_MS);
  if (!ended || before.ended) return;
  const successor = successorOf(after, (await readSettings(tx, after)).zone);
  await (successor ? add(tx, successor, now) : setLive(tx, after));
}
