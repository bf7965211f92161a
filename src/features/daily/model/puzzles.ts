import { LRUCache } from 'lru-cache';
import { type Clock, HOUR_MS, SECOND_MS } from '../../../base/clock.ts';
import { runInSlices } from '../../../base/slices.ts';
import { NO_ZONE, numberAt } from './calendar.ts';
import { makePuzzle, type Puzzle } from './generator.ts';

/** A puzzle depends on its number alone, so one cache serves the process and none is stored. */
const cache = new LRUCache<number, Puzzle>({
  max: 16,
  ignoreFetchAbort: true,
  fetchMethod: (number) => runInSlices(makePuzzle(number)),
});

export const isMade = (number: number): boolean => cache.get(number) !== undefined;

export const puzzleOf = (number: number): Promise<Puzzle> => cache.forceFetch(number);

/** Logging in and catching up come first. */
const START_DELAY_MS = 10 * SECOND_MS;

/** Keeps today's and tomorrow's puzzles made, by UTC, so each is ready before any zone opens it. Returns a way to stop. */
export function makePuzzlesAhead(clock: Clock, report: (error: unknown) => void): () => void {
  let cancel = clock.after(START_DELAY_MS, prepare);
  function prepare(): void {
    const today = numberAt(NO_ZONE, clock.now());
    puzzleOf(today)
      .then(() => puzzleOf(today + 1))
      .catch(report);
    cancel = clock.after(HOUR_MS, prepare);
  }
  return () => cancel();
}
