import { at, range } from '../base/list.ts';
import type { RoundResult, Rules, SheetRow } from '../engine/index.ts';
import { awardOf, endScoreOf, goalOf, meritsOf, sideOf } from '../engine/index.ts';
import type { Words } from './en/index.ts';
import { cheerOf } from './reckoning.ts';
import { tileText } from './story.ts';

const SIX_LOVE_WINS = 6;
const SHORTEST_STREAK = 3;
/** As shares of the highest final total. */
const COMEBACK = 0.2;
const CLOSE = 0.05;

interface Win {
  readonly rules: Rules;
  readonly sheet: readonly SheetRow[];
  readonly side: number;
  readonly last: RoundResult;
}

/** How far a side is ahead of the best of the others. */
function leadOf({ rules, side }: Win, scores: readonly number[]): number {
  const merits = meritsOf(rules, scores);
  return at(merits, side) - Math.max(...merits.toSpliced(side, 1));
}

function longestStreak({ rules, sheet, side }: Win): number {
  let [streak, longest] = [0, 0];
  for (const { winners } of sheet) {
    streak = winners.some((seat) => sideOf(rules, seat) === side) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}

function finishOf({ victory }: Words, { last }: Win): string {
  return last.last ? victory.lastTile(tileText(last.last.tile)) : victory.blocked;
}

/** The most remarkable true thing about a match that was played out and won. */
export function momentOf(words: Words, win: Win): string {
  const { rules, sheet, side, last } = win;
  const said = words.victory;
  const { scores } = at(sheet, -1);
  const { charges, countsWins } = awardOf(rules);
  const margin = leadOf(win, scores);
  const highest = Math.max(...scores);
  const shutout = !charges && margin === highest && sheet.length > 1;
  const call = !endScoreOf(rules).scores && awardOf(rules).shutout;
  if (call && rules.target === SIX_LOVE_WINS && highest >= SIX_LOVE_WINS && scores.includes(0))
    return words.result.celebrate[call];
  const cheer = cheerOf(words, rules, last);
  if (cheer && last.winners.some((seat) => sideOf(rules, seat) === side)) return cheer;
  if (!goalOf(rules).keepsScore) return finishOf(words, win);
  if (shutout && sheet.every((row) => leadOf(win, row.scores) === at(row.scores, side)))
    return said.shutout;

  const behind = Math.max(...sheet.map((row) => -leadOf(win, row.scores)));
  if (behind > 1 && behind >= COMEBACK * highest) return said.comeback(behind);
  if (margin <= 0) return said.level;
  if (margin <= Math.max(1, CLOSE * highest)) return said.close(margin);
  const streak = longestStreak(win);
  if (streak >= SHORTEST_STREAK) return said.streak(streak);
  if (charges || countsWins || sheet.length === 1) return said.margin(margin);
  const totalAfter = (round: number): number => sheet[round]?.scores[side] ?? 0;
  const gains = range(sheet.length).map((round) => totalAfter(round) - totalAfter(round - 1));
  const best = Math.max(...gains);
  return said.bestRound(gains.indexOf(best) + 1, best);
}
