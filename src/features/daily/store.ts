import { partitionOf } from '../../base/scope.ts';
import { removeJob, scheduleJob } from '../../platform/jobs/store.ts';
import type { Database } from '../../platform/store/database.ts';
import { inScope } from '../../platform/store/transaction.ts';
import type { Progress } from './model/attempt.ts';
import { type Board, summaryDueAt, withFirstTry, withoutPerson } from './model/board.ts';
import { dayOf, NO_DAYS, withDay } from './model/days.ts';
import { type DailyStore, summaryJob } from './model/storage.ts';

const playerKey = (scopeId: string, userId: string): string => `${scopeId}:daily:player:${userId}`;
const boardKey = (scopeId: string): string => `${scopeId}:daily:board`;

const parseProgress = (text?: string | null): Progress => (text ? JSON.parse(text) : NO_DAYS);
const parseBoard = (text?: string | null): Board => (text ? JSON.parse(text) : NO_DAYS);

export function dailyStore(database: Database): DailyStore {
  const read = async (scopeId: string, key: string): Promise<string | null | undefined> =>
    (await database.read(partitionOf(scopeId), [key]))[0];

  return {
    progress: async (scopeId, userId) =>
      parseProgress(await read(scopeId, playerKey(scopeId, userId))),

    changeAttempt: (scopeId, person, number, change) =>
      inScope(database, scopeId, async (tx) => {
        const progress = parseProgress(await tx.get(playerKey(scopeId, person.id)));
        const before = dayOf(progress, number);
        const attempt = change(before);
        if (!attempt) return progress;
        if (!before) {
          const board = parseBoard(await tx.get(boardKey(scopeId)));
          tx.put(boardKey(scopeId), JSON.stringify(withFirstTry(board, person, attempt)));
        }
        const changed = withDay(progress, attempt);
        tx.put(playerKey(scopeId, person.id), JSON.stringify(changed));
        return changed;
      }),

    board: async (scopeId) => parseBoard(await read(scopeId, boardKey(scopeId))),

    changeBoard: (scopeId, now, change) =>
      inScope(database, scopeId, async (tx) => {
        const stored = await tx.get(boardKey(scopeId));
        const board = change(parseBoard(stored));
        // A job that outlives its server's data must not bring any back.
        if (stored || board.summary) tx.put(boardKey(scopeId), JSON.stringify(board));
        if (board.summary) scheduleJob(tx, summaryJob(scopeId), summaryDueAt(board.summary, now));
        else removeJob(tx, summaryJob(scopeId));
        return board;
      }),

    forget: (scopeId, userId) =>
      inScope(database, scopeId, async (tx) => {
        tx.delete(playerKey(scopeId, userId));
        const stored = await tx.get(boardKey(scopeId));
        if (stored)
          tx.put(boardKey(scopeId), JSON.stringify(withoutPerson(parseBoard(stored), userId)));
      }),
  };
}
