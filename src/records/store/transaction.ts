import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Transaction } from '../../platform/store/transaction.ts';
import { removeResult, resultDocument } from '../../table/store/result-queue.ts';
import { matchExpiry } from '../model/calendar.ts';
import type { PastBoard } from '../model/hall.ts';
import type { PairsOf } from '../model/pairs.ts';
import {
  type DayWins,
  NEW_SERVER,
  type RecordTransaction,
  type Server,
  type StoredSummary,
} from '../model/storage.ts';
import { scoreOf } from '../model/tally.ts';
import { MEASURES } from '../model/types.ts';
import { scheduleExpiry } from './expiry-job.ts';
import { type RecordKeys, SERVERS } from './keys.ts';

/** The indexes that list this match: the server's and each player's. */
export const matchIndexesOf = (keys: RecordKeys, { seats }: StoredSummary): string[] => [
  keys.matches(),
  ...seats.flatMap(({ alias }) => (alias ? keys.matches(alias) : [])),
];

/** Runs `work`, and in the same write owes the deletion of whatever it stores. */
export async function withRecords<Answer>(
  tx: Transaction,
  keys: RecordKeys,
  work: (records: RecordTransaction) => Promise<Answer>,
): Promise<Answer> {
  const expiries: number[] = [];
  const answer = await work(recordTransaction(tx, keys, expiries));
  if (expiries.length > 0) await scheduleExpiry(tx, keys, (at) => Math.min(at, ...expiries));
  return answer;
}

function recordTransaction(
  tx: Transaction,
  keys: RecordKeys,
  expiries: number[],
): RecordTransaction {
  const { scopeId } = keys;
  let storedServer: string | null = null;

  const getMany = async <T>(names: readonly string[]): Promise<(T | null)[]> =>
    (await tx.getMany(names)).map((text) => JSON.parse(text ?? 'null') as T | null);
  const get = async <T>(name: string): Promise<T | null> => (await getMany<T>([name]))[0] ?? null;
  const save = (name: string, value: object | null): void =>
    value ? tx.put(name, JSON.stringify(value)) : tx.delete(name);
  function expireAt(time: number, prefix: string): void {
    tx.rank(keys.expiries, prefix, time);
    expiries.push(time);
  }

  return {
    async server() {
      storedServer = await tx.get(keys.server);
      return storedServer === null ? NEW_SERVER : (JSON.parse(storedServer) as Server);
    },
    saveServer(server) {
      if (JSON.stringify(server) === storedServer) return;
      save(keys.server, server);
      if (server.removedAt === null) tx.rank(SERVERS, scopeId, 0);
      else tx.unrank(SERVERS, scopeId);
      // No record expires, but the purge may have moved.
      expiries.push(Infinity);
    },
    closeSeason: (season, endedAt) => expireAt(endedAt, keys.season(season)),

    schedule(kind, id, dueAt) {
      if (dueAt === null) removeJob(tx, { kind, scopeId, id });
      else scheduleJob(tx, { kind, scopeId, id }, dueAt);
    },
    announcement: (season) => get(keys.announcement(season)),
    saveAnnouncement: (season, announcement) => save(keys.announcement(season), announcement),
    championRole: () => get(keys.championRole),
    saveChampionRole: (role) => save(keys.championRole, role),

    hall: async () => (await get<PastBoard[]>(keys.hall)) ?? [],
    saveHall: (boards) => save(keys.hall, boards),
    dropBoard: (board) => expireAt(0, keys.board(board)),

    async takeResult(id) {
      const result = await resultDocument.read(tx, { scopeId, id });
      removeResult(tx, { scopeId, id });
      return result;
    },

    aliases: (userIds) => tx.getMany(userIds.map((userId) => keys.alias(userId))),
    people: (aliases) => getMany(aliases.map((alias) => keys.person(alias))),
    savePlayer({ alias, person }) {
      tx.put(keys.alias(person.id), alias);
      save(keys.person(alias), person);
    },
    removePlayer(userId, alias) {
      tx.delete(keys.alias(userId));
      tx.delete(keys.person(alias));
      tx.drop(keys.matches(alias));
    },

    summaries: (ids) => getMany(ids.map((id) => keys.summary(id))),
    detail: (id) => get(keys.detail(id)),
    addMatch(summary, detail) {
      save(keys.summary(summary.id), summary);
      save(keys.detail(summary.id), detail);
      for (const list of matchIndexesOf(keys, summary)) tx.rank(list, summary.id, summary.endedAt);
      expiries.push(matchExpiry(summary.endedAt));
    },
    saveSummary: (summary) => save(keys.summary(summary.id), summary),

    tallies: (board, aliases) => getMany(aliases.map((alias) => keys.tally(board, alias))),
    saveTally(board, alias, tally, listed = true) {
      save(keys.tally(board, alias), tally);
      for (const by of board.pairs ? (['rating'] as const) : MEASURES) {
        const score = tally && listed ? scoreOf(tally, by) : null;
        if (score === null) tx.unrank(keys.ranking(board, by), alias);
        else tx.rank(keys.ranking(board, by), alias, score);
      }
      if (tally && board.month) expireAt(board.month.endsAt, keys.period(board));
    },

    unlisted: async () => (await get<string[]>(keys.unlisted)) ?? [],
    saveUnlisted: (aliases) => save(keys.unlisted, aliases.length > 0 ? aliases : null),

    careers: (season, aliases) => getMany(aliases.map((alias) => keys.career(season, alias))),
    saveCareer: (season, alias, career) => save(keys.career(season, alias), career),

    pairsOf: async (season, alias) => (await get<PairsOf>(keys.pairsOf(season, alias))) ?? {},
    savePairsOf: (season, alias, pairs) =>
      save(keys.pairsOf(season, alias), Object.keys(pairs).length > 0 ? pairs : null),

    dayWins: async (day, lineUp) => (await get<DayWins>(keys.day(day) + lineUp)) ?? {},
    saveDayWins(day, lineUp, wins) {
      save(keys.day(day) + lineUp, wins);
      expireAt(day.endsAt, keys.day(day));
    },
  };
}
