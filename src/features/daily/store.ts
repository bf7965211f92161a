import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Outage } from '../../base/outages.ts';
import { owePost } from '../../platform/delivery/index.ts';
import type { Job } from '../../platform/jobs/index.ts';
import type { Database, Scoped, Transaction, UserRef } from '../../platform/store/index.ts';
import { inScope, StoredDocument } from '../../platform/store/index.ts';
import type { ZoneChange } from '../../records/index.ts';
import type { Person } from '../../table/model/index.ts';
import { readSettings } from '../../table/store/index.ts';
import { type Board, postsLeft, type Summary, withFirstTry, withoutPerson } from './model/board.ts';
import { type Calendar, closesAt } from './model/calendar.ts';
import { type Attempt, dayOf, NO_DAYS, type Progress, withDay } from './model/days.ts';
import { changeoverTo, type StreakRules } from './model/streaks.ts';

export const DAILY_SUMMARY = 'daily-summary';

export const summaryJob = (scopeId: string, number: number): Job => ({
  kind: DAILY_SUMMARY,
  scopeId,
  id: `${number}`,
});

const daysWith = (fields: z.ZodRawShape): z.ZodObject =>
  z.object({
    earlier: z.record(z.string(), z.number()),
    recent: z.array(z.object({ number: z.number(), won: z.boolean(), ...fields })),
  });

const PROGRESS = new StoredDocument<UserRef, Progress>({
  name: 'puzzle streak',
  key: ({ userId }) => `daily:player:${userId}`,
  schema: daysWith({ wrong: z.array(z.number()) }),
});

const BOARD = new StoredDocument<Scoped, Board>({
  name: 'puzzle board',
  key: () => 'daily:board',
  schema: daysWith({ named: z.array(z.object({ id: z.string() })) }).extend({
    summary: z.object({ channelId: z.string(), locale: z.string(), next: z.number() }).optional(),
    changeover: z
      .object({ number: z.int(), openedAt: z.number(), excusedFrom: z.int() })
      .optional(),
  }),
});

function nextPost(board: Board | null): Summary | undefined {
  if (!board?.summary || postsLeft(board.summary) <= 0) return undefined;
  const { channelId, locale, next } = board.summary;
  return { channelId, locale, next };
}

export async function readCalendar(tx: Transaction, scopeId: string): Promise<Calendar> {
  const scope = { scopeId };
  const [{ zone }, board] = await Promise.all([readSettings(tx, scope), BOARD.read(tx, scope)]);
  return { zone, changeover: board?.changeover };
}

async function oweSummary(
  tx: Transaction,
  scopeId: string,
  { next, ...post }: Summary,
): Promise<void> {
  const dueAt = closesAt(await readCalendar(tx, scopeId), next);
  owePost(tx, summaryJob(scopeId, next), { ...post, dueAt });
}

/** Notes the changeover, and moves the next post unless it is due already and may be on its way. */
export async function changeZone(
  tx: Transaction,
  { scopeId, from, to, at }: ZoneChange,
  outages: readonly Outage[],
): Promise<void> {
  const board: Board = (await BOARD.read(tx, { scopeId })) ?? NO_DAYS;
  const before = { zone: from, changeover: board.changeover, outages };
  BOARD.write(tx, { scopeId }, { ...board, changeover: changeoverTo(to, before, at) });
  const post = nextPost(board);
  if (post && closesAt(before, post.next) > at) await oweSummary(tx, scopeId, post);
}

/** Unless a board's summary is off or rests, the outbox holds its next post, due when that puzzle closes. */
export async function changeBoard(
  tx: Transaction,
  scopeId: string,
  change: (board: Board) => Board,
): Promise<Board> {
  const stored = await BOARD.read(tx, { scopeId });
  const board = change(stored ?? NO_DAYS);
  if (stored || board.summary || board.recent.length > 0) BOARD.write(tx, { scopeId }, board);
  const [before, after] = [nextPost(stored), nextPost(board)];
  if (isDeepStrictEqual(before, after)) return board;
  if (before) owePost(tx, summaryJob(scopeId, before.next), null);
  if (after) await oweSummary(tx, scopeId, after);
  return board;
}

export type DailyStore = ReturnType<typeof dailyStore>;

export const dailyStore = (database: Database) => ({
  calendar: (scopeId: string): Promise<Calendar> =>
    inScope(database, scopeId, (tx) => readCalendar(tx, scopeId)),

  async progress(scopeId: string, userId: string): Promise<Progress> {
    return (await PROGRESS.load(database, { scopeId, userId })) ?? NO_DAYS;
  },

  /** Changes a player's attempt at a puzzle. A new attempt is counted on the board in the same write. */
  changeAttempt(
    scopeId: string,
    person: Person,
    number: number,
    rules: StreakRules,
    change: (attempt: Attempt | undefined) => Attempt | undefined,
  ): Promise<Progress> {
    const ref = { scopeId, userId: person.id };
    return inScope(database, scopeId, async (tx) => {
      const progress: Progress = (await PROGRESS.read(tx, ref)) ?? NO_DAYS;
      const before = dayOf(progress, number);
      const attempt = change(before);
      if (!attempt) return progress;
      if (!before)
        await changeBoard(tx, scopeId, (board) => withFirstTry(board, person, attempt, rules));
      const changed = withDay(progress, attempt, rules);
      PROGRESS.write(tx, ref, changed);
      return changed;
    });
  },

  async board(scopeId: string): Promise<Board> {
    return (await BOARD.load(database, { scopeId })) ?? NO_DAYS;
  },

  changeBoard(scopeId: string, change: (board: Board) => Board): Promise<Board> {
    return inScope(database, scopeId, (tx) => changeBoard(tx, scopeId, change));
  },

  forget(scopeId: string, userId: string): Promise<void> {
    return inScope(database, scopeId, async (tx) => {
      PROGRESS.write(tx, { scopeId, userId }, null);
      // A damaged board is deleted, since it may name the person.
      const board = await BOARD.read(tx, { scopeId });
      BOARD.write(tx, { scopeId }, board && withoutPerson(board, userId));
    });
  },
});
