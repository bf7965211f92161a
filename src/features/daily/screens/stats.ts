import type { StatsSection } from '../../../records/index.ts';
import type { Words } from '../../../words/en/index.ts';
import { type Progress, tallyOn } from '../model/days.ts';

export function puzzleStats({ career }: Words, progress: Progress): StatsSection[] {
  const { played, won, best } = tallyOn(progress, Infinity);
  const figure = { label: career.puzzles, value: `${won} / ${played}` };
  return played > 0 ? [{ line: career.puzzleLine(won, played, best), figure }] : [];
}
