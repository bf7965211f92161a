import { createHash } from 'node:crypto';
import { DAY_MS } from '../base/clock.ts';
import { sum } from '../base/list.ts';
import { ALL_PARTITIONS } from '../base/scope.ts';
import { type Change, type Database, findItems } from '../platform/store/index.ts';
import { SERVERS } from '../records/store/index.ts';
import { finishedAt, humansAt, type Table } from '../table/model/index.ts';
import { tableStore } from '../table/store/index.ts';

/** How much the bot is used, over the whole store. */
export interface Usage {
  readonly servers: number;
  readonly liveTables: number;
  readonly begun: number;
  readonly finished: number;
  /** How many people were dealt a game in the last so many days. */
  readonly players: readonly { readonly days: number; readonly count: number }[];
}

const PARTITION = 0;
/** Begins the name of both indexes. */
export const USAGE = '!usage:';
/** Each process has totals of its own, as scores, so a write reads nothing and may be repeated. */
const GAMES = `${USAGE}games`;
/** Slots, by when anyone whose id hashes to each was last dealt a game. */
const PLAYERS = `${USAGE}players`;

/** Thousands of accounts share each slot, so the index identifies nobody and needs no expiry. */
const SLOTS = 2 ** 16;
const SPANS_IN_DAYS = [1, 30];

const slotOf = (userId: string): string =>
  String(createHash('sha256').update(userId).digest().readUInt32BE() % SLOTS);

/** Linear counting: the number of people who are expected to fill so many slots. */
const peopleIn = (filled: number): number =>
  Math.round(SLOTS * Math.log(SLOTS / Math.max(1, SLOTS - filled)));

/** Counts one process's games, by a write when one is dealt and another when it gets a result. */
export function usageCounter(
  database: Database,
  processId: string,
  now: () => number,
): (table: Table, before: Table | null) => Promise<void> | undefined {
  const totals = { begun: 0, finished: 0 };
  async function count(what: keyof typeof totals, userIds: readonly string[]): Promise<void> {
    const rank = (index: string, member: string, score: number): Change => ({
      kind: 'rank',
      index,
      member,
      score,
    });
    await database.write(PARTITION, new Map(), [
      rank(GAMES, `${what}:${processId}`, ++totals[what]),
      ...userIds.map((id) => rank(PLAYERS, slotOf(id), now())),
    ]);
  }
  return (table, before) => {
    if (table.match && !before?.match)
      return count(
        'begun',
        humansAt(table).map(({ person }) => person.id),
      );
    const result = !before?.ended && finishedAt(table);
    return result && result.unrated !== 'unfinished' ? count('finished', []) : undefined;
  };
}

async function playersSince(database: Database, time: number): Promise<number> {
  const latestFirst = { descending: true };
  const [older] = await database.range(PARTITION, PLAYERS, { ...latestFirst, max: time, limit: 1 });
  const newer = older && (await database.rank(PARTITION, PLAYERS, older.member, latestFirst));
  return peopleIn(newer ?? (await database.count(PARTITION, PLAYERS)));
}

/** Two calls to each partition and a few more, however many scopes there are. */
export async function readUsage(database: Database, now: number): Promise<Usage> {
  const [servers, liveTables, totals, players] = await Promise.all([
    Promise.all(ALL_PARTITIONS.map((partition) => database.count(partition, SERVERS))),
    tableStore(database).countAll(),
    findItems(database, PARTITION, GAMES, (item) => item.kind === 'rank' && item),
    Promise.all(
      SPANS_IN_DAYS.map(async (days) => ({
        days,
        count: await playersSince(database, now - days * DAY_MS),
      })),
    ),
  ]);
  const total = (what: string): number =>
    sum(totals.filter(({ member }) => member.startsWith(what)).map(({ score }) => score));
  return {
    servers: sum(servers),
    liveTables,
    begun: total('begun'),
    finished: total('finished'),
    players,
  };
}
